import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    globalSetup: 'tests/support/temporary-files.ts',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{renderer,src}/**/*.test.ts'],
          // Files share a worker, so that the engine is loaded and warmed up once.
          isolate: false,
          unstubGlobals: true,
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'components',
          include: ['{renderer,src}/**/*.test.tsx'],
          environment: 'jsdom',
          testTimeout: 30_000,
        },
      },
      {
        test: {
          name: 'api',
          include: ['tests/api/**/*.test.ts'],
          // Each worker keeps one database for all its files: making one takes seconds.
          isolate: false,
          testTimeout: 90_000,
          hookTimeout: 90_000,
        },
      },
    ],
  },
});
