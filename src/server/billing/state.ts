// All that billing knows of one account, read once and then kept in step with what is written.
import { eq, inArray } from 'drizzle-orm';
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
import {
  entriesOf,
  findMethod,
  lockAccount,
  paymentsOf,
  post,
  refundsOf,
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
  type Database,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import {
  offerFor,
  policies,
  policyVersions,
  type Offer,
  type OpenPolicy,
  type PolicyRow,
  type VersionRow,
} from '#server/policies/index.ts';
import { statements, type StatementRow } from './tables.ts';

export interface Term extends OpenPolicy {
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
  { accountId, billingDayMoves }: AccountRow,
): Promise<Term[]> {
  const rows = await db
    .select()
    .from(policies)
    .where(eq(policies.accountId, accountId))
    .orderBy(policies.inceptedAt);
  const ids = rows.map(({ policyId }) => policyId);
  const all = await db
    .select()
    .from(policyVersions)
    .where(inArray(policyVersions.policyId, ids))
    .orderBy(policyVersions.number);
  const terms: Term[] = [];
  for (const policy of rows) {
    const product = found(await archive.find(db, brand, policy.configHash), 'product');
    const versions = all.filter(({ policyId }) => policyId === policy.policyId);
    terms.push(termOf(policy, product, versions, billingDayMoves));
  }
  return terms;
}

/** The cover, and what has been posted and invoiced. */
export async function readCharges(
  services: Pick<Services, 'archive'>,
  db: Database,
  visit: Visit,
  account: AccountRow,
): Promise<Pick<BillingState, 'terms' | 'entries' | 'statements'>> {
  const { accountId } = account;
  return {
    terms: await termsOf(services, db, visit, account),
    entries: await entriesOf(db, accountId),
    statements: await db
      .select()
      .from(statements)
      .where(eq(statements.accountId, accountId))
      .orderBy(statements.number),
  };
}

/** Only an account that has a policy is billed. */
export async function readBilling(
  services: Services,
  db: Database,
  visit: Visit,
  account: AccountRow,
): Promise<BillingState> {
  const { accountId } = account;
  const charges = await readCharges(services, db, visit, account);
  const term = found(charges.terms.at(-1), 'policy');
  return {
    services,
    db,
    visit,
    account,
    method: await findMethod(db, account.paymentMethodId),
    ...charges,
    term,
    offer: await offerFor(db, term.policy.policyId),
    payments: await paymentsOf(db, accountId),
    refunds: await refundsOf(db, accountId),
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

export async function changeStatement(
  { db }: BillingState,
  statement: StatementRow,
  values: Partial<StatementRow>,
): Promise<void> {
  await db.update(statements).set(values).where(eq(statements.statementId, statement.statementId));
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
