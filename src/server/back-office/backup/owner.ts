import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { migrations, type Database } from '#server/platform/index.ts';
import { listTables, textRows } from './catalogue.ts';

// Read from the catalogue, which needs no privilege.
const hasJournal = sql`select relname from pg_class join pg_namespace on pg_namespace.oid = relnamespace
  where nspname = 'drizzle' and relname = '__drizzle_migrations'`;

const firstMigration = sql`select min(created_at)::text from drizzle.__drizzle_migrations`;

/** Whose tables a database holds, found without changing it. */
export async function ownerOf(db: Database): Promise<'coverform' | 'another program' | 'nobody'> {
  if ((await textRows(db, hasJournal)).length > 0) {
    const [first] = readMigrationFiles(migrations);
    if (Number(await textRows(db, firstMigration)) === first?.folderMillis) return 'coverform';
  }
  return (await listTables(db)).length > 0 ? 'another program' : 'nobody';
}
