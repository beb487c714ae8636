// Rows are found by the names of their columns, so a new table is included without being listed.
import { and, eq, notExists, or, sql, type SQL } from 'drizzle-orm';
import { isList, valueAt } from '#foundation/data.ts';
import type { CustomerData } from '#schemas/generated/api.ts';
import { users } from '#server/identity/index.ts';
import type { Database } from '#server/platform/index.ts';
import { proposals } from '#server/quotes/index.ts';
import { listTables, textRows, type Table } from '../backup/catalogue.ts';

export interface Subject {
  brand: string;
  /** A user, or the visitor who owns a quote. */
  customerId?: string;
  email?: string;
}

type Row = Record<string, unknown>;

/** These hold credentials, or the server's own reminders. */
const leftOut = ['sessions', 'proposal_grants', 'deadlines', 'keyed_writes'];

/** The fields of an audit entry in which staff write for each other. */
const staffsWords = ['note', 'reason', 'evidence'];

/** What staff wrote for each other, and what the insurer pays for the sale, stay with the insurer. */
function forCustomer(table: string, row: Row): Row[] {
  if (table === 'ledger_postings') return String(row.book).startsWith('commission') ? [] : [row];
  if (table === 'premium_entries') return [{ ...row, commission: undefined }];
  if (table === 'work_items') return [{ ...row, note: undefined }];
  if (table !== 'audit_entries' || !isList(row.changes)) return [row];
  const isShared = (change: unknown): boolean =>
    !staffsWords.includes(String(valueAt(change, ['field'])));
  return [{ ...row, changes: row.changes.filter(isShared) }];
}

/** Their own quotes, and any that a visitor filled in with their address. */
export async function quoteCodes(
  tx: Database,
  { brand, customerId = '', email }: Subject,
): Promise<string[]> {
  const byVisitor = notExists(tx.select().from(users).where(eq(users.id, proposals.ownerId)));
  const namesThem = sql`strpos(lower(${proposals.state}::text), lower(${JSON.stringify(email)})) > 0`;
  const theirs = or(
    eq(proposals.ownerId, customerId),
    email ? and(namesThem, byVisitor) : undefined,
  );
  const rows = await tx
    .select({ code: proposals.proposalCode })
    .from(proposals)
    .where(and(eq(proposals.brand, brand), theirs));
  return rows.map(({ code }) => code);
}

/** For each column that can tie a row to the customer, the values that do. */
async function linksOf(tx: Database, subject: Subject): Promise<Record<string, SQL>> {
  const customer = sql`select ${subject.customerId ?? ''}::text`;
  const policies = sql`select policy_id from policies where user_id in (${customer})`;
  const quotes = sql`select json_array_elements_text(${JSON.stringify(await quoteCodes(tx, subject))}::text::json)
    union select proposal_code from policies where user_id in (${customer})`;
  const accounts = sql`select account_id from customer_accounts where proposal_code in (${quotes})`;
  const owners = sql`${customer} union select owner_id from proposals where proposal_code in (${quotes})`;
  return {
    'users.id': customer,
    user_id: customer,
    customer_id: customer,
    owner_id: customer,
    'payment_methods.id': sql`select payment_method_id from customer_accounts where account_id in (${accounts})
      union select method_id from payments where account_id in (${accounts})
      union select method_id from quote_methods where proposal_code in (${quotes})`,
    'feedback.owner_id': owners,
    proposal_code: quotes,
    subject_id: quotes,
    policy_id: policies,
    account_id: accounts,
    'ledger_postings.transaction_id': sql`select transaction_id from ledger_transactions where account_id in (${accounts})`,
    'document_bodies.hash': sql`select body_hash from policy_documents where policy_id in (${policies})`,
  };
}

async function rowsOf(
  tx: Database,
  { name, columns }: Table,
  where: SQL | undefined,
): Promise<Row[]> {
  const values = [...columns].map(([column, type]) =>
    type === 'bytea' ? `translate(encode(${column}, 'base64'), E'\\n', '') as ${column}` : column,
  );
  const held = sql`select ${sql.raw(values.join(', '))} from ${sql.raw(name)} where ${where}`;
  const rows = await textRows(tx, sql`select to_json(held)::text from (${held}) held`);
  return rows.flat().map((row): Row => JSON.parse(row));
}

/** Everything held about one person, by table. It includes answers that only staff may see. */
export async function customerData(
  tx: Database,
  subject: Subject,
  now: Date,
): Promise<CustomerData> {
  const links = await linksOf(tx, subject);
  const records: CustomerData['records'] = {};
  for (const table of await listTables(tx)) {
    const [schema, name = ''] = table.name.split('.');
    const tests = [...table.columns.keys()].flatMap((column) => {
      const values = links[`${name}.${column}`] ?? links[column];
      return values ? [sql`${sql.raw(column)} in (${values})`] : [];
    });
    if (schema !== 'public' || leftOut.includes(name) || tests.length === 0) continue;
    const rows = await rowsOf(tx, table, or(...tests));
    if (rows.length > 0) records[name] = rows.flatMap((row) => forCustomer(name, row));
  }
  return { brand: subject.brand, exportedAt: now.toISOString(), records };
}
