import { timestamp, type PgDatabase, type PgQueryResultHKT } from 'drizzle-orm/pg-core';
import { packagePath } from '#config/package-root.ts';

/**
 * The database, or a transaction on it. Inside a transaction use only its own handle: the embedded
 * database has one connection, so the outer handle would wait for ever.
 */
export type Database = PgDatabase<PgQueryResultHKT>;

export interface Connection {
  db: Database;
  /** For pg-boss. Without values, the text may hold several statements. */
  executeSql(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  /** Runs start-up work that makes tables, while no other process does the same. */
  alone<Result>(work: () => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

export interface Opening {
  /** Runs no migration, for work that only reads. */
  asItIs?: boolean;
}

export const migrations = { migrationsFolder: packagePath('src/server/platform/db/migrations') };

export const naming = { casing: 'snake_case' } as const;

export const instant = (): ReturnType<typeof timestamp<'date'>> =>
  timestamp({ withTimezone: true, mode: 'date' });
