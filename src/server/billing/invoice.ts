import { randomUUID } from 'node:crypto';
import { outstandingIn } from '#domain/billing/arrears.ts';
import { changeKindOf, type StateChange } from '#domain/billing/change-kind.ts';
import type { FeeCharge } from '#domain/billing/fees.ts';
import { correctionsOf, costOf, type CoverLine } from '#domain/billing/period-cost.ts';
import { positionOf, totalAmount } from '#domain/billing/position.ts';
import { chargePostings, untaxedPostings, type Posting } from '#domain/ledger/postings.ts';
import type { Pence } from '#domain/money.ts';
import { reviewAt, type NewTransaction } from '#server/money/index.ts';
import { found, type Database, type Services, type Visit } from '#server/platform/index.ts';
import type { PolicyRow } from '#server/policies/index.ts';
import { dueDayOf } from './days.ts';
import { chargeFees, feesToOpen, feesToReturn, giveBackFee } from './fees.ts';
import {
  addEntry,
  addStatement,
  leastPayment,
  lockBilling,
  midnightOn,
  type BillingState,
} from './state.ts';
import {
  hasNextStatement,
  isInvoiced,
  nextPeriod,
  unbilledIn,
  type TermPeriod,
} from './timetable.ts';

export function transactionFor(
  billing: BillingState,
  { term, period }: TermPeriod,
  { amount, taxAmount: _tax, commission: _commission, ...line }: CoverLine,
): Required<Pick<NewTransaction, 'type' | 'source' | 'effectiveAt' | 'statementNumber' | 'cover'>> {
  return {
    type: amount > 0 ? 'INVOICE' : 'CREDIT_NOTE',
    source: line.subType ? 'MTA' : null,
    effectiveAt: midnightOn(billing, line.from),
    statementNumber: billing.statements.length + 1,
    cover: { ...line, policyId: term.policy.policyId, period },
  };
}

function postingsFor(line: CoverLine): Posting[] {
  if (line.coverType === 'DEPOSIT') return untaxedPostings('deposits', line.amount);
  if (line.coverType === 'CREDIT_CHARGE') return untaxedPostings('credit_charges', line.amount);
  return chargePostings(line);
}

async function postLines(
  billing: BillingState,
  within: TermPeriod,
  lines: readonly CoverLine[],
  adjustmentId?: string,
): Promise<void> {
  for (const line of lines) {
    const transaction = { ...transactionFor(billing, within, line), adjustmentId };
    await addEntry(billing, transaction, postingsFor(line));
  }
}

/** What the next statement asks for. Too little to take is left for the one after. */
export function amountDueWith(billing: BillingState, charges: Pence): Pence {
  const amount = positionOf(billing).overdue - outstandingIn(billing.account.arrears) + charges;
  return amount >= leastPayment(billing) ? amount : 0;
}

async function issue(billing: BillingState, invoiced?: TermPeriod): Promise<void> {
  const { visit, account } = billing;
  const amountDue = amountDueWith(billing, totalAmount(unbilledIn(billing)));
  await addStatement(billing, {
    statementId: randomUUID(),
    accountId: account.accountId,
    number: billing.statements.length + 1,
    policyId: (invoiced ?? billing).term.policy.policyId,
    periodStart: invoiced?.period.start ?? null,
    periodEnd: invoiced?.period.end ?? null,
    amountDue,
    isAwaited: amountDue > 0,
    // Counted from the period's start, so that a run which is a day late does not cost a month.
    collection: { dueOn: dueDayOf(billing, invoiced?.period.start ?? visit.today) },
    createdAt: visit.now,
  });
}

/** One for each period that has begun, and one for whatever no later statement would show. */
export async function issueStatements(billing: BillingState): Promise<void> {
  for (const term of billing.terms)
    await chargeFees(billing, term.policy.policyId, feesToOpen(billing, term));
  for (
    let next = nextPeriod(billing);
    next && next.period.start <= billing.visit.today;
    next = nextPeriod(billing)
  ) {
    await postLines(billing, next, costOf(next.term, next.period));
    await issue(billing, next);
  }
  const hasNews = unbilledIn(billing).length > 0 || billing.statements.length === 0;
  if (hasNews && !hasNextStatement(billing)) await issue(billing);
}

function correctionsTo(
  { entries }: BillingState,
  { term, period }: TermPeriod,
  change: StateChange,
): CoverLine[] {
  const { policy, product } = term;
  const posted = entries.flatMap(({ cover, amount, taxAmount, commission }) =>
    cover?.policyId === policy.policyId && cover.period.start === period.start
      ? [{ ...cover, amount, taxAmount, commission }]
      : [],
  );
  return correctionsOf(costOf(term, period), posted).map((line) => ({
    ...line,
    subType: changeKindOf(product, change, line),
  }));
}

/**
 * Call it for each adjustment. For every period that has been invoiced, it posts what the versions
 * now say that it costs, less what was posted, and then the fees. Collecting is left to the review,
 * because the caller may have a payment to record first.
 */
export async function billChange(
  services: Services,
  tx: Database,
  visit: Visit,
  policy: PolicyRow,
  { adjustmentId, fees, ...change }: StateChange & { adjustmentId: string; fees: FeeCharge[] },
): Promise<void> {
  const billing = await lockBilling(services, tx, visit, policy.accountId);
  const term = found(
    billing.terms.find((each) => each.policy.policyId === policy.policyId),
    'policy',
  );
  const invoiced = term.periods
    .map((period) => ({ term, period }))
    .filter((each) => isInvoiced(billing, each));
  for (const each of invoiced)
    await postLines(billing, each, correctionsTo(billing, each, change), adjustmentId);
  await chargeFees(billing, policy.policyId, fees, adjustmentId);
  for (const entry of feesToReturn(billing, term))
    await giveBackFee(billing, entry, 'returned', adjustmentId);
  await reviewAt(tx, policy, visit.now);
}
