// What the database says it holds, so that a backup needs no list of tables to keep up to date.
import { sql, type SQL } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { isRecord } from '#foundation/data.ts';
import { listAt } from '#providers/read-reply.ts';
import { migrations, type Database } from '#server/platform/index.ts';

export interface Table {
  /** With its schema, and quoted where SQL needs it. */
  name: string;
  /** The type of each column, by its quoted name. */
  columns: Map<string, string>;
}

export const ourSchemas = sql.raw(
  `(select oid from pg_namespace where nspname in ('public', 'sandbox'))`,
);

/** The rows of a query whose columns are all text. */
export async function textRows(db: Database, query: SQL): Promise<string[][]> {
  const rows = listAt(await db.execute(query), 'rows');
  return rows.filter(isRecord).map((row) => Object.values(row).map(String));
}

/** Makes values read and print the same on any server, and lifts the limit meant for requests. */
export async function prepareTransfer(tx: Database): Promise<void> {
  await tx.execute(sql`select set_config('timezone', 'UTC', true), set_config('datestyle', 'ISO', true),
    set_config('bytea_output', 'hex', true), set_config('statement_timeout', '0', true)`);
}

export async function listTables(db: Database): Promise<Table[]> {
  const rows = await textRows(
    db,
    sql`select format('%s.%I', relnamespace::regnamespace, relname) as name, quote_ident(attname),
          format_type(atttypid, atttypmod)
        from pg_class join pg_attribute on attrelid = pg_class.oid
        where relkind = 'r' and relnamespace in ${ourSchemas} and attnum > 0 and not attisdropped
        order by name, attnum`,
  );
  const tables = new Map<string, Table>();
  for (const [name = '', column = '', type = ''] of rows) {
    const table = tables.get(name) ?? { name, columns: new Map() };
    tables.set(name, table);
    table.columns.set(column, type);
  }
  return [...tables.values()];
}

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
