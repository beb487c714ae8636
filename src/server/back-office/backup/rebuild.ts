// An export is loaded into tables of the shape it was taken from, and then migrated like any database.
import { sql } from 'drizzle-orm';
import type { MigrationMeta } from 'drizzle-orm/migrator';
import type { Database } from '#server/platform/index.ts';
import { ourSchemas, textRows } from './catalogue.ts';

const dropTables = sql`select format('drop %s if exists %s cascade',
    case relkind when 'r' then 'table' else 'sequence' end, oid::regclass)
  from pg_class where relkind in ('r', 'S') and relnamespace in ${ourSchemas} order by relkind desc`;

const dropTriggerFunctions = sql`select distinct format('drop function %s cascade', tgfoid::regprocedure)
  from pg_trigger join pg_proc on pg_proc.oid = tgfoid where pronamespace in ${ourSchemas}`;

const foreignKeys = sql`select
    format('alter table %s drop constraint %I', conrelid::regclass, conname) as remove,
    format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as restore
  from pg_constraint where contype = 'f' and connamespace in ${ourSchemas}`;

export async function dropEverything(tx: Database): Promise<void> {
  for (const listing of [dropTriggerFunctions, dropTables]) {
    for (const drop of (await textRows(tx, listing)).flat()) await tx.execute(sql.raw(drop));
  }
}

export async function applyMigrations(
  tx: Database,
  migrations: readonly MigrationMeta[],
): Promise<void> {
  for (const statement of migrations.flatMap((migration) => migration.sql))
    await tx.execute(sql.raw(statement));
}

/** Tables refer to each other in circles, so the keys are checked once, when every row is in. */
export async function withoutForeignKeys<Result>(
  tx: Database,
  work: () => Promise<Result>,
): Promise<Result> {
  const keys = await textRows(tx, foreignKeys);
  for (const [remove = ''] of keys) await tx.execute(sql.raw(remove));
  const result = await work();
  for (const [, restore = ''] of keys) await tx.execute(sql.raw(restore));
  return result;
}
