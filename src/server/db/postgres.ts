import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { StartupError } from '../startup-error.ts';
import { migrations, naming, type Connection } from './database.ts';

async function migrateAlone(pool: pg.Pool): Promise<void> {
  const client = await pool.connect().catch((error: unknown) => {
    const cause = error instanceof Error ? error.message || error.name : String(error);
    throw new StartupError(`The database named by DATABASE_URL cannot be reached: ${cause}`);
  });
  try {
    await client.query("select pg_advisory_lock(hashtext('coverform migrations'))");
    await migrate(drizzle(client), migrations);
  } finally {
    // Ending the connection frees the lock.
    client.release(true);
  }
}

export async function openPostgres(connectionString: string): Promise<Connection> {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 10_000 });
  // A dropped connection fails its own query and is replaced. Unheard, it would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  await migrateAlone(pool);
  return {
    db: drizzle(pool, naming),
    executeSql: (text, values) => pool.query(text, values),
    close: () => pool.end(),
  };
}
