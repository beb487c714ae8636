import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { StartupError } from '../startup-error.ts';
import { migrations, naming, type Connection, type Database, type Opening } from './database.ts';
import { isDatabaseOutage } from './outage.ts';

// The server's limit comes first. The driver's is for a server that has gone without a word.
const queryLimits = { statement_timeout: 30_000, query_timeout: 35_000 };

// A dropped connection fails its own query and is replaced. Unheard, it would end the process.
const ignore = (): void => undefined;

/** On a connection of its own, with no time limit: another process may be migrating. */
async function alone<Result>(
  config: pg.ClientConfig,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client(config).on('error', ignore);
  await client.connect().catch((error: unknown) => {
    const cause = error instanceof Error ? error.message || error.name : String(error);
    throw new StartupError(`The database named by DATABASE_URL cannot be reached: ${cause}`);
  });
  try {
    await client.query("select pg_advisory_lock(hashtext('coverform migrations'))");
    return await work(client);
  } finally {
    // Ending the connection frees the lock.
    await client.end();
  }
}

/** Drizzle's own never gives back a connection whose BEGIN fails, so outages would empty the pool. */
function transactionsOn(pool: pg.Pool): Database['transaction'] {
  const handles = new WeakMap<pg.PoolClient, Database>();
  return async (work, config) => {
    const client = await pool.connect();
    const handle = handles.get(client) ?? drizzle(client, naming);
    handles.set(client, handle);
    let isBroken = false;
    try {
      return await handle.transaction(work, config);
    } catch (error) {
      isBroken = isDatabaseOutage(error);
      throw error;
    } finally {
      client.release(isBroken);
    }
  };
}

export async function openPostgres(
  connectionString: string,
  { asItIs }: Opening = {},
): Promise<Connection> {
  const config = { connectionString, connectionTimeoutMillis: 10_000, keepAlive: true };
  await alone(config, async (client) => asItIs || migrate(drizzle(client), migrations));
  const pool = new pg.Pool({ ...config, ...queryLimits });
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const db: Database = drizzle(pool, naming);
  db.transaction = transactionsOn(pool);
  return {
    db,
    executeSql: (text, values) => pool.query(text, values),
    alone: (work) => alone(config, work),
    close: () => pool.end(),
  };
}
