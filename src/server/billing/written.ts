// What a whole term costs: what the ledger has, and what its invoices are still to post.
import { costOf, type CoverLine } from '#domain/billing/period-cost.ts';
import { totalAmount } from '#domain/billing/position.ts';
import { feesToPay } from '#domain/credit/payments.ts';
import { sum, type Pence } from '#domain/money.ts';
import { feesToOpen } from './fees.ts';
import type { BillingState, Term } from './state.ts';
import { isInvoiced, periodsCovered } from './timetable.ts';

export type Written = Record<'net' | 'tax' | 'fees' | 'creditCharge' | 'commission', Pence>;

export type Billed = Pick<BillingState, 'entries' | 'statements'>;

type Line = Pick<CoverLine, 'coverType' | 'amount' | 'taxAmount' | 'commission'>;

/** A deposit is only premium paid early, so it counts for nothing. */
export function writtenFor(billed: Billed, term: Term): Written {
  const { policyId } = term.policy;
  const posted = billed.entries.flatMap(({ cover, ...charge }): Line[] =>
    cover?.policyId === policyId ? [{ ...charge, coverType: cover.coverType }] : [],
  );
  const toCome = periodsCovered(term)
    .filter((each) => !isInvoiced(billed, each))
    .flatMap(({ period }) => costOf(term, period));
  const lines = [...posted, ...toCome].filter(({ coverType }) => coverType !== 'DEPOSIT');
  const creditCharge = totalAmount(lines.filter(({ coverType }) => coverType === 'CREDIT_CHARGE'));
  const tax = sum(lines.map(({ taxAmount }) => taxAmount));
  const fees = billed.entries.filter(({ fee }) => fee?.policyId === policyId);
  return {
    net: totalAmount(lines) - creditCharge - tax,
    tax,
    fees: totalAmount(fees) + feesToPay(feesToOpen(billed, term)),
    creditCharge,
    commission: sum(lines.map(({ commission = 0 }) => commission)),
  };
}
