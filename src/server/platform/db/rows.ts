// Whole rows in a prepared query.
import { getTableColumns, sql, type Column, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { isList } from '#foundation/data.ts';
import { placeholder } from './prepared.ts';

const columnsOf = (table: PgTable): [string, Column][] => Object.entries(getTableColumns(table));

/** For an insert: one for each column that the database does not number itself. */
export function placeholdersFor<Table extends PgTable>(
  table: Table,
): Record<keyof Table['$inferInsert'], SQL> {
  const written = columnsOf(table).filter(([, column]) => !column.generatedIdentity);
  const entries = written.map(([name, column]) => [name, placeholder(name, column)]);
  return Object.fromEntries(entries);
}

/** A value for each of those placeholders. */
export function withDefaults<Table extends PgTable>(
  table: Table,
  row: Table['$inferInsert'],
): Record<string, unknown> {
  const given: Record<string, unknown> = row;
  const values: Record<string, unknown> = {};
  for (const [name, column] of columnsOf(table))
    values[name] = given[name] === undefined ? column.default : given[name];
  return values;
}

/** A table's rows as one field of a select, so that several tables cost one trip to the database. */
export function nestedRows<Table extends PgTable>(
  table: Table,
  where: SQL | undefined,
  ...order: SQLWrapper[]
): SQL<Table['$inferSelect'][]> {
  const columns = columnsOf(table);
  const list = (parts: SQLWrapper[]): SQL => sql.join(parts, sql`, `);
  const orderBy = order.length > 0 ? sql`order by ${list(order)}` : sql``;
  const rowOf = (values: unknown): Table['$inferSelect'] => {
    const entries = columns.map(([name, column], at) => {
      const value = isList(values) ? values[at] : null;
      return [name, value === null ? null : column.mapFromDriverValue(value)];
    });
    return Object.fromEntries(entries);
  };
  const cells = list(columns.map(([, column]) => column));
  return sql`to_json(array(select json_build_array(${cells}) from ${table} where ${where} ${orderBy}))`.mapWith(
    (rows: unknown[]) => rows.map(rowOf),
  );
}
