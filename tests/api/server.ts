import { isDeepStrictEqual } from 'node:util';
import { sql } from 'drizzle-orm';
import { formatFindings, loadConfiguration } from '#config/load.ts';
import { packagePath } from '#config/package-root.ts';
import { createSandboxClock } from '#sandbox/clock/clock.ts';
import { openEmbedded } from '#server/platform/db/embedded.ts';
import { openPostgres } from '#server/platform/db/postgres.ts';
import { createApiAjv } from '#server/platform/http/schemas.ts';
import { readSettings } from '../../src/cli/settings/settings.ts';
import { startServer } from '../../src/cli/wiring/start-server.ts';
import { apiClient, newAdmin, newUser, newVisitor } from '../support/api-client.ts';
import { configFolder, type ConfigEdits } from '../support/config-folder.ts';
import { dataFolder } from '../support/running/data-folder.ts';
import { newDatabase } from '../support/running/new-database.ts';

/** Noon on the day of the shipped examples. */
export const defaultNow = '2026-12-01T12:00:00Z';

/** With TEST_DATABASE_URL the tests run on PostgreSQL, each worker in a database of its own. */
async function connect() {
  return process.env.TEST_DATABASE_URL
    ? openPostgres(await newDatabase())
    : openEmbedded(await dataFolder());
}

async function load(folder: string) {
  const { configuration, findings } = await loadConfiguration(folder);
  if (!configuration) throw new Error(formatFindings(findings));
  return configuration;
}

let connection: ReturnType<typeof connect> | undefined;
let shipped: ReturnType<typeof load> | undefined;
const ajv = createApiAjv({ validateSchema: true });

let edited: { edits: ConfigEdits; loaded: ReturnType<typeof load> } | undefined;

/** The tests of a file often make the same edits, one after another. */
function loadEdited(edits: ConfigEdits) {
  if (!edited || !isDeepStrictEqual(edited.edits, edits)) {
    edited = { edits, loaded: load(configFolder(edits)) };
  }
  return edited.loaded;
}

// TRUNCATE makes every file anew, which takes longer than many tests. A replica runs no triggers.
const emptyEveryTable = sql`do $$ begin
  set local session_replication_role = replica;
  execute (select string_agg(format('delete from %I.%I', schemaname, tablename), '; ') from pg_tables
    where schemaname in ('public', 'sandbox') or (schemaname, tablename) = ('pgboss', 'job'));
end $$`;

export interface TestOptions {
  config?: ConfigEdits;
  now?: string;
  settings?: Record<string, string>;
  /** Keep what the last server stored, as a restart would. */
  keepData?: boolean;
}

/** The whole server on a loopback port. Closing it fails if any reply broke its own schema. */
export async function startTestServer({ config, now, settings, keepData }: TestOptions = {}) {
  const connected = await (connection ??= connect());
  const { db } = connected;
  if (!keepData) await db.execute(emptyEveryTable);
  const configuration = await (config
    ? loadEdited(config)
    : (shipped ??= load(packagePath('product-config'))));

  const breaches: string[] = [];
  const server = await startServer(
    // A run at a random moment would race the test. Moving the clock by its route still meets deadlines.
    readSettings({
      PORT: '0',
      COVERFORM_DEADLINES: 'off',
      LOG_LEVEL: process.env.LOG_LEVEL ?? 'silent',
      ...settings,
    }),
    configuration,
    connected,
    (app) =>
      app.addHook('onSend', async ({ routeOptions, url }, reply, payload) => {
        const schema = (routeOptions.schema?.response as any)?.[reply.statusCode];
        // The simulator of Stripe gives a 500 when it is told to.
        if (reply.statusCode === 500 && !url.startsWith('/sandbox/stripe/'))
          breaches.push(`${url} answered 500`);
        if (
          schema &&
          !schema.content &&
          payload &&
          !ajv.validate(schema, JSON.parse(payload as string))
        ) {
          breaches.push(`${url}: ${ajv.errorsText()}`);
        }
      }),
  );
  const setNow = (instant: string) => createSandboxClock(db).moveTo(new Date(instant));
  if (now || !keepData) await setNow(now ?? defaultNow);
  return {
    ...server,
    db,
    connection: connected,
    setNow,
    anyone: apiClient(server.url),
    visitor: () => newVisitor(server.url),
    user: (email: string, permissions?: string[]) => newUser(server.url, email, permissions),
    admin: (customerId: string, permissions?: string[]) =>
      newAdmin(server.url, customerId, permissions),
    async close() {
      await server.close();
      if (breaches.length > 0) throw new Error(breaches.join('\n'));
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;
