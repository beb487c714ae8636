import { defineConfig } from 'vitest/config';
import { shortLived } from './tests/support/running/short-lived.ts';

// The database's code runs for long enough in a worker to be worth optimising.
const execArgv = shortLived.filter((flag) => flag !== '--liftoff-only');

// Later releases of Node have a localStorage of their own, which would hide jsdom's.
const withoutOwnStorage = ['--no-experimental-webstorage'].filter((flag) =>
  process.allowedNodeEnvironmentFlags.has(flag),
);

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    globalSetup: 'tests/support/running/temporary-files.ts',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{foundation,renderer,src}/**/*.test.ts', 'tests/*.test.ts'],
          // Files share a worker, so that the engine is loaded and warmed up once.
          isolate: false,
          execArgv,
          unstubGlobals: true,
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'components',
          include: ['{renderer,src}/**/*.test.tsx'],
          environment: 'jsdom',
          execArgv: [...execArgv, ...withoutOwnStorage],
          testTimeout: 30_000,
        },
      },
      {
        test: {
          name: 'api',
          include: ['tests/api/**/*.test.ts'],
          execArgv,
          // Each worker keeps one database for all its files: making one takes seconds.
          isolate: false,
          testTimeout: 90_000,
          hookTimeout: 90_000,
        },
      },
    ],
  },
});
