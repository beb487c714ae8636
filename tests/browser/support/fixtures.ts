import { test as base, expect } from '@playwright/test';
import { apiClient } from '../../support/api-client.ts';
import { configFolder, type ConfigEdits } from '../../support/config-folder.ts';
import { dataFolder } from '../../support/running/data-folder.ts';
import { spawnServer } from '../../support/running/server-process.ts';

export { expect };

type Server = Awaited<ReturnType<typeof spawnServer>>;

interface OwnServer {
  url: string;
  config: string;
  /** Stops it and starts it again on the same port, database and configuration folder. */
  restart: () => Promise<void>;
  /** Moves the sandbox's clock on. */
  passDays: (days: number) => Promise<void>;
}

/** The built app, under its production content security policy. */
export const test = base.extend<
  {
    ownServer: (edits?: ConfigEdits) => Promise<OwnServer>;
    expectedPageError: RegExp | undefined;
    noBrowserErrors: void;
  },
  { server: Server }
>({
  server: [
    async ({ browserName: _needsNoFixture }, provide) => {
      const server = await spawnServer({ COVERFORM_DATA: await dataFolder() });
      await provide(server);
      await server.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  baseURL: ({ server }, provide) => provide(server.url),

  /** For a test that changes the configuration or the time, which the shared server must keep. */
  ownServer: async ({ browserName: _needsNoFixture }, provide) => {
    const running: Server[] = [];
    await provide(async (edits) => {
      const settings = {
        COVERFORM_DATA: await dataFolder(),
        COVERFORM_CONFIG: configFolder(edits),
      };
      let server = await spawnServer(settings);
      running.push(server);
      const { url } = server;
      return {
        url,
        config: settings.COVERFORM_CONFIG,
        async restart() {
          await server.stop();
          server = await spawnServer({ ...settings, PORT: new URL(url).port });
          running.push(server);
        },
        async passDays(days) {
          const { now } = (await apiClient(url).get('/sandbox/clock')).body;
          const later = new Date(Date.parse(now) + days * 86_400_000);
          await apiClient(url).post('/sandbox/clock', { now: later.toISOString() });
        },
      };
    });
    await Promise.all(running.map((server) => server.stop()));
  },

  /** For a test that makes the page throw on purpose: `test.use({ expectedPageError: /…/ })`. */
  expectedPageError: [undefined, { option: true }],

  noBrowserErrors: [
    async ({ page, context, expectedPageError }, provide) => {
      const errors: string[] = [];
      // A context hears the `pageerror` of every tab.
      context.on('weberror', (thrown) => {
        const { message, stack } = thrown.error();
        if (!expectedPageError?.test(message)) errors.push(stack ?? message);
      });
      page.on('console', (message) => {
        if (/Content Security Policy/i.test(message.text())) errors.push(message.text());
      });
      page.on('request', (request) => {
        const report = request.url().endsWith('/insights/errors') && request.postDataJSON();
        if (report && report.kind !== 'error') errors.push(`${report.kind}: ${report.message}`);
      });
      await provide();
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});
