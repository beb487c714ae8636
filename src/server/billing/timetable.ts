// What is still to be billed on an account, and when.
import type { Period } from '#domain/adjustment/proration.ts';
import { neverRan } from '#domain/billing/period-cost.ts';
import { movesMoney } from '#domain/ledger/postings.ts';
import { isLive } from '#domain/policy/policy.ts';
import { dateAt } from '#foundation/zone.ts';
import type { Entry } from '#server/money/index.ts';
import type { BillingState, Term } from './state.ts';

export interface TermPeriod {
  term: Term;
  period: Period;
}

export function isInvoiced(
  { statements }: Pick<BillingState, 'statements'>,
  { term, period }: TermPeriod,
): boolean {
  return statements.some(
    ({ policyId, periodStart }) =>
      policyId === term.policy.policyId && periodStart === period.start,
  );
}

/** Those with a day of cover in them, which are the ones to invoice. */
export function periodsCovered(term: Term): TermPeriod[] {
  if (neverRan(term.policy)) return [];
  const { terminatedAt, expiredAt } = term.policy;
  const end = dateAt(terminatedAt ?? expiredAt, term.product.definition.formats.timeZone);
  return term.periods.filter(({ start }) => start < end).map((period) => ({ term, period }));
}

/** The first of them that has no invoice yet. */
export function nextPeriod(billing: BillingState): TermPeriod | undefined {
  return billing.terms.flatMap(periodsCovered).find((candidate) => !isInvoiced(billing, candidate));
}

export function coverEndsAt({ term: { policy } }: BillingState): Date {
  return policy.terminatedAt ?? policy.expiredAt;
}

export function coverRuns({ term, visit }: BillingState): boolean {
  return isLive(term.policy, visit.now);
}

/** In a term's last month, a change waits for the renewal's first statement or for a final one. */
export function hasNextStatement(billing: BillingState): boolean {
  return nextPeriod(billing) !== undefined || (billing.term.isMonthly && coverRuns(billing));
}

/** The charges and credits that no statement shows yet. */
export function unbilledIn({ entries, statements }: BillingState): Entry[] {
  return entries.filter(
    ({ type, statementNumber }) => !movesMoney(type) && statementNumber > statements.length,
  );
}
