// Rows are found by the names of their columns, so a new table is reached without being listed.
import { inArray, or, sql, type SQL } from 'drizzle-orm';
import { auditEntries, blankEvents, type Database } from '#server/platform/index.ts';
import { listTables, textRows } from '../backup/catalogue.ts';

/** Every id is a UUID, so one list of them serves for all of these. */
const linking = [
  'users.id',
  'user_id',
  'owner_id',
  'holder_id',
  'customer_id',
  'proposal_code',
  'policy_id',
  'account_id',
  'subject_id',
];

/** The books name nobody and the trail and events are blanked. A card, or a quote, may serve another's policy. */
const spared = [
  'proposals.owner_id',
  'ledger_transactions',
  'premium_entries',
  'audit_entries',
  'events',
  'payment_methods',
];

/** The triggers of the append-only tables, but for those of the books, give way until `tx` ends. */
async function allowErasure(tx: Database): Promise<void> {
  await tx.execute(sql`select set_config('coverform.erasing', 'on', true)`);
}

const among = (texts: readonly string[]): SQL =>
  sql`any(array(select json_array_elements_text(${JSON.stringify(texts)}::text::json)))`;

/** The trail still says who did what and when, without the values. */
export async function blankAudit(tx: Database, ids: string[]): Promise<void> {
  await allowErasure(tx);
  const isAbout = or(inArray(auditEntries.subjectId, ids), inArray(auditEntries.customerId, ids));
  await tx.update(auditEntries).set({ changes: [] }).where(isAbout);
}

/** Jobs whose `data` passes the test, whether they wait, are finished or are left for staff. */
async function deleteJobs(tx: Database, test: SQL): Promise<void> {
  await tx.execute(
    sql`delete from work_items where exists (select from json_to_recordset(jobs) as job(data json) where ${test})`,
  );
  // The queue's tables are made when a server first starts.
  const queues = sql`select oid::regclass::text from pg_class where oid in (to_regclass('pgboss.job'), to_regclass('pgboss.archive'))`;
  for (const queue of (await textRows(tx, queues)).flat())
    await tx.execute(sql`delete from ${sql.raw(queue)} where ${test}`);
}

/** The same address may be a customer of another brand. */
export function deleteMailTo(tx: Database, brand: string, email: string): Promise<void> {
  return deleteJobs(
    tx,
    sql`lower(data ->> 'to') = lower(${email}) and data ->> 'brandId' = ${brand}`,
  );
}

/** Deletes every row of these proposals, terms, accounts and people. */
export async function deleteRows(tx: Database, ids: string[]): Promise<void> {
  const these = among(ids);
  const idsFrom = async (query: SQL): Promise<string[]> => (await textRows(tx, query)).flat();
  const bodies = await idsFrom(
    sql`select body_hash from policy_documents where policy_id = ${these}`,
  );
  const mails = await idsFrom(sql`select message_id from sent_mails where customer_id = ${these}`);
  const methods = await idsFrom(sql`select id from payment_methods where owner_id = ${these}
    or id in (select payment_method_id from customer_accounts where account_id = ${these}
      union select method_id from payments where account_id = ${these}
      union select method_id from quote_methods where proposal_code = ${these})`);

  const deletions = (await listTables(tx)).flatMap((table, number) => {
    const [schema, name = ''] = table.name.split('.');
    const tests = [...table.columns.keys()]
      .filter((column) => linking.includes(column) || linking.includes(`${name}.${column}`))
      .filter((column) => !spared.includes(`${name}.${column}`))
      .map((column) => sql`${sql.raw(column)} = ${these}`);
    if (schema !== 'public' || spared.includes(name) || tests.length === 0) return [];
    return [sql`${sql.raw(`gone_${number} as (delete from ${table.name}`)} where ${or(...tests)})`];
  });
  await blankAudit(tx, ids);
  await blankEvents(tx, ids);
  // In one statement, foreign keys are checked when everything has gone, so no order is needed.
  await tx.execute(sql`with ${sql.join(deletions, sql`, `)} select`);

  await tx.execute(sql`delete from document_bodies where hash = ${among(bodies)}
    and not exists (select from policy_documents where body_hash = hash)`);
  await tx.execute(sql`delete from payment_methods method where id = ${among(methods)}
    and not exists (select from customer_accounts where payment_method_id = method.id)
    and not exists (select from payments where method_id = method.id)
    and not exists (select from quote_methods where method_id = method.id)`);
  await deleteJobs(tx, sql`data::text like ${among([...ids, ...mails].map((id) => `%${id}%`))}`);
}
