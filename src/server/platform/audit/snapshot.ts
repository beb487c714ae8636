// Everything stored about one customer. Tables are found by their columns, so a new one is included.
import { eq, getTableColumns, getTableName, inArray, is, or, type SQL } from 'drizzle-orm';
import { getTableConfig, PgTable, type PgColumn } from 'drizzle-orm/pg-core';
import { users } from '#server/identity/users/tables.ts';
import { customerAccounts } from '#server/money/accounts/tables.ts';
import { policies } from '#server/policies/tables.ts';
import { proposals } from '#server/quotes/proposals/tables.ts';
import type { Database } from '../db/database.ts';

type Row = Record<string, unknown>;

/** Rows by their key, under their table's name. */
export type Snapshot = Record<string, Record<string, Row>>;

/** Secrets, drafts, counts of visits, and what only follows from the other tables. */
const leftOut = new Set([
  'adjustments',
  'audit_entries',
  'campaign_visits',
  'deadlines',
  'disclosure_records',
  'policy_documents',
  'sessions',
]);

const modules = import.meta.glob<Row>(['../../**/tables.ts', '!**/built-in/*'], { eager: true });

const tables = Object.values(modules)
  .flatMap((exported) => Object.values(exported))
  .filter((table) => is(table, PgTable))
  .filter((table) => !leftOut.has(getTableName(table)));

function linksTo(db: Database, ownerId: string): Record<string, (column: PgColumn) => SQL> {
  const among = (id: PgColumn, owner: PgColumn) => (column: PgColumn) =>
    inArray(column, db.select({ id }).from(id.table).where(eq(owner, ownerId)));
  return {
    ownerId: (column) => eq(column, ownerId),
    userId: (column) => eq(column, ownerId),
    proposalCode: among(proposals.proposalCode, proposals.ownerId),
    policyId: among(policies.policyId, policies.userId),
    accountId: among(customerAccounts.accountId, customerAccounts.userId),
  };
}

function keyNames(table: PgTable): string[] {
  const { columns, primaryKeys } = getTableConfig(table);
  const key = primaryKeys[0]?.columns ?? columns.filter(({ primary }) => primary);
  return (key.length > 0 ? key : columns).map(({ name }) => name);
}

export async function snapshotOf(db: Database, ownerId: string): Promise<Snapshot> {
  const links = linksTo(db, ownerId);
  const snapshot: Snapshot = {};
  for (const table of tables) {
    const columns = Object.entries(getTableColumns(table));
    const theirs = columns.flatMap(([name, column]) => links[name]?.(column) ?? []);
    if (table === users) theirs.push(eq(users.id, ownerId));
    if (theirs.length === 0) continue;
    const readable = columns.filter(([, column]) => column.getSQLType() !== 'bytea');
    const rows = await db
      .select(Object.fromEntries(readable))
      .from(table)
      .where(or(...theirs));
    const key = keyNames(table);
    snapshot[getTableName(table)] = Object.fromEntries(
      rows.map((row) => [key.map((name) => row[name]).join(' '), row]),
    );
  }
  return snapshot;
}
