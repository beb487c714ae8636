// For the few queries that run on every request, or for every policy. Writing a query's SQL costs
// Drizzle more than running it does, and PostgreSQL would parse and plan it each time as well.
import { sql, type Column, type SQL } from 'drizzle-orm';
import { contentHash } from '#config/hash.ts';
import { kept } from '#foundation/memo.ts';
import type { Database } from './database.ts';

type Values = Record<string, unknown>;

interface Statement<Result> {
  execute(values: Values): Promise<Result>;
}

interface Query<Result> {
  toSQL(): { sql: string };
  prepare(name: string): Statement<Result>;
}

/** A query that is built once for each connection. Whatever varies in it must be a `placeholder`. */
export function prepared<Result>(
  build: (db: Database) => Query<Result>,
): (db: Database, values: Values) => Promise<Result> {
  const bySession = new WeakMap<object, Statement<Result>>();
  return (db, values) =>
    kept(bySession, db._.session, () => {
      const query = build(db);
      return query.prepare(contentHash(query.toSQL().sql).slice(0, 32));
    }).execute(values);
}

/** Stands for a value of this column. Drizzle's own fails on a null date, and stores a null as JSON. */
export function placeholder(name: string, column: Column): SQL {
  const mapToDriverValue = (value: unknown): unknown =>
    value === null || value === undefined ? null : column.mapToDriverValue(value);
  return sql`${sql.param(sql.placeholder(name), { mapToDriverValue })}`;
}
