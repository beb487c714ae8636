// All that billing knows of one account, read once and then kept in step with what is written.
import { eq } from 'drizzle-orm';
import { scheduleOf } from '#domain/adjustment/price-change.ts';
import type { Period } from '#domain/adjustment/proration.ts';
import { periodsOf } from '#domain/billing/periods.ts';
import type { Posting } from '#domain/ledger/postings.ts';
import type { Pence } from '#domain/money.ts';
import type { Product } from '#domain/product.ts';
import { ongoingMethods } from '#domain/purchase/checkout-plan.ts';
import type { LocalDate } from '#foundation/calendar.ts';
import { dateAt, startOfDay } from '#foundation/zone.ts';
import type { PaymentMethodType } from '#schemas/generated/api.ts';
import type { User } from '#server/identity/index.ts';
import {
  entriesIn,
  lockAccount,
  post,
  updateAccount,
  type AccountRow,
  type Entry,
  type MethodRow,
  type NewTransaction,
  type PaymentRow,
  type RefundRow,
} from '#server/money/index.ts';
import {
  ApiProblem,
  found,
  placeholder,
  placeholdersFor,
  prepared,
  type Database,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import type { Offer, OpenPolicy, PolicyRow, VersionRow } from '#server/policies/index.ts';
import { recordsOf } from './records.ts';
import { statements, type StatementRow } from './tables.ts';

export interface Term extends OpenPolicy {
  /** It may lack those that a backdated change has replaced. */
  versions: VersionRow[];
  days: Period;
  isMonthly: boolean;
  periods: Period[];
}

/** Every list is oldest first. */
export interface BillingState {
  services: Services;
  db: Database;
  visit: Visit;
  account: AccountRow;
  holder?: User;
  method?: MethodRow;
  terms: Term[];
  /** The latest. Its configuration rules the account. */
  term: Term;
  /** Its renewal proposal. */
  offer?: Offer;
  entries: Entry[];
  statements: StatementRow[];
  payments: PaymentRow[];
  refunds: RefundRow[];
}

export function termOf(
  policy: PolicyRow,
  product: Product,
  versions: VersionRow[],
  billingDayMoves: AccountRow['billingDayMoves'],
): Term {
  const version = found(versions.at(-1), 'version');
  const { timeZone } = product.definition.formats;
  const days = {
    start: dateAt(policy.inceptedAt, timeZone),
    end: dateAt(policy.expiredAt, timeZone),
  };
  const payments = scheduleOf(product, version.state)?.payments ?? 1;
  const periods = periodsOf(days, payments, billingDayMoves);
  return { policy, product, version, versions, days, isMonthly: payments > 1, periods };
}

async function termsOf(
  { archive }: Pick<Services, 'archive'>,
  db: Database,
  { brand }: Visit,
  { billingDayMoves }: AccountRow,
  records: { policies: PolicyRow[]; versions: VersionRow[] },
): Promise<Term[]> {
  const terms: Term[] = [];
  for (const policy of records.policies) {
    const product = found(await archive.find(db, brand, policy.configHash), 'product');
    const versions = records.versions.filter(({ policyId }) => policyId === policy.policyId);
    terms.push(termOf(policy, product, versions, billingDayMoves));
  }
  return terms;
}

/** The cover with every version, and what has been posted and invoiced. */
export async function readCharges(
  services: Pick<Services, 'archive'>,
  db: Database,
  visit: Visit,
  account: AccountRow,
): Promise<Pick<BillingState, 'terms' | 'entries' | 'statements'>> {
  const records = await recordsOf(db, account.accountId, { withReplaced: true });
  const terms = await termsOf(services, db, visit, account, records);
  return { terms, entries: entriesIn(records.ledger), statements: records.statements };
}

/** Only an account that has a policy is billed. */
export async function readBilling(
  services: Services,
  db: Database,
  visit: Visit,
  account: AccountRow,
): Promise<BillingState> {
  const records = await recordsOf(db, account.accountId);
  const terms = await termsOf(services, db, visit, account, records);
  return {
    services,
    db,
    visit,
    account,
    holder: records.holders[0],
    method: records.methods[0],
    terms,
    term: found(terms.at(-1), 'policy'),
    offer: records.offers[0],
    entries: entriesIn(records.ledger),
    statements: records.statements,
    payments: records.payments,
    refunds: records.refunds,
  };
}

/** For writing: it holds the account until `tx` ends. */
export async function lockBilling(
  services: Services,
  tx: Database,
  visit: Visit,
  accountId: string,
): Promise<BillingState> {
  return readBilling(services, tx, visit, await lockAccount(tx, accountId));
}

export async function changeAccount(
  { db, account }: BillingState,
  values: Partial<AccountRow>,
): Promise<void> {
  await updateAccount(db, account.accountId, values);
  Object.assign(account, values);
}

const insertStatement = prepared((db) => db.insert(statements).values(placeholdersFor(statements)));

export async function addStatement(billing: BillingState, statement: StatementRow): Promise<void> {
  await insertStatement(billing.db, statement);
  billing.statements.push(statement);
}

const updateStatement = prepared((db) => {
  const { amountDue, isAwaited, collection } = placeholdersFor(statements);
  return db
    .update(statements)
    .set({ amountDue, isAwaited, collection })
    .where(eq(statements.statementId, placeholder('statementId', statements.statementId)));
});

export async function changeStatement(
  { db }: BillingState,
  statement: StatementRow,
  values: Pick<StatementRow, 'amountDue' | 'isAwaited' | 'collection'>,
): Promise<void> {
  await updateStatement(db, { ...values, statementId: statement.statementId });
  Object.assign(statement, values);
}

export async function addEntry(
  { db, account: { accountId }, entries }: BillingState,
  transaction: Omit<NewTransaction, 'accountId' | 'key'>,
  postings: readonly Posting[],
): Promise<Entry> {
  const key = `${accountId} ${entries.length + 1}`;
  const entry = await post(db, { ...transaction, accountId, key }, postings);
  entries.push(entry);
  return entry;
}

export function midnightOn({ term }: BillingState, day: LocalDate): Date {
  return startOfDay(day, term.product.definition.formats.timeZone);
}

export function usableMethod({ method }: BillingState): MethodRow | undefined {
  return method?.status === 'CANCELLED' ? undefined : method;
}

/** The provider takes nothing smaller. */
export function leastPayment({ term, method }: BillingState): Pence {
  return term.product.definition.settings.checkout.leastPayment[method?.type ?? 'CARD'];
}

export async function countStatements(db: Database, accountId: string): Promise<number> {
  return db.$count(statements, eq(statements.accountId, accountId));
}

export function isOffered({ term }: BillingState, type: PaymentMethodType): boolean {
  return ongoingMethods(term.product.definition.settings.checkout.methods).includes(type);
}

export function requireOffered(billing: BillingState, type: PaymentMethodType): void {
  if (isOffered(billing, type)) return;
  throw new ApiProblem(409, 'method-not-offered', `This policy cannot be paid by ${type}.`);
}
