// What an adjustment means for its customer, as keys of the wording.
import { fullPayment, regularPayment } from '#domain/credit/payments.ts';
import { sum } from '#domain/money.ts';
import type { Adjustment, ProratedLine, Quote } from '#schemas/generated/api.ts';
import { activeScheduleOf } from '#web/shared/proposal/proposal-details.ts';

export type Settlement = 'none' | 'card' | 'nextBill' | 'credit' | 'refund' | 'owed';

/** How the sum is paid or given back. Only a monthly policy that carries on has a next bill. */
export function settlementOf(adjustment: Adjustment): Settlement {
  const { amountDue, paymentRequired, ending, previousPolicyVersion } = adjustment;
  if (amountDue === 0) return 'none';
  if (paymentRequired) return 'card';
  const hasNextBill = !ending && activeScheduleOf(previousPolicyVersion.quote).type === 'MONTHLY';
  if (amountDue > 0) return hasNextBill ? 'nextBill' : 'owed';
  return hasNextBill ? 'credit' : 'refund';
}

export type Timing = 'immediate' | 'backdated' | 'deferred' | 'dated';

/** A deferred change waits for cover to start, and a dated one for the day that an admin chose. */
export function timingOf(
  { backdated, deferred, effectiveAt }: Adjustment,
  inceptedAt: string,
): Timing {
  if (!deferred) return backdated ? 'backdated' : 'immediate';
  return effectiveAt > inceptedAt ? 'dated' : 'deferred';
}

export type Result = 'immediate' | 'deferred' | 'technical' | 'restricted';

export function resultOf({ confirmed, deferred, verificationClear }: Adjustment): Result {
  if (confirmed) return deferred ? 'deferred' : 'immediate';
  return verificationClear ? 'technical' : 'restricted';
}

export type PaymentFailure = 'gone' | 'unpaid' | 'unknown';

/** Why a change was not confirmed on the way back from the card page. */
export function paymentFailureOf(problemCode: string | undefined): PaymentFailure {
  if (problemCode === 'adjustment-gone') return 'gone';
  return problemCode === 'payment-required' ? 'unpaid' : 'unknown';
}

/** Pence a payment, leaving out a discount that has run out by then. */
export function priceAt(quote: Quote, instant: string): number {
  const schedule = activeScheduleOf(quote);
  const lines = schedule.premiumBreakdown.filter(
    ({ endAt }) => !endAt || Date.parse(endAt) > Date.parse(instant),
  );
  if (!schedule.instalments) return sum(lines.map(({ totalPremium }) => totalPremium));
  return lines.some(({ endAt }) => endAt) ? regularPayment(schedule) : fullPayment(schedule);
}

export function updatedQuoteOf(adjustment: Adjustment): Quote {
  return (adjustment.updatedPolicyVersions.at(-1) ?? adjustment.previousPolicyVersion).quote;
}

type LineKind = ProratedLine['side'] | 'added' | 'removed';

/** A line has an old and a new price only when its cover is on both sides of the change. */
export function kindOfLine(line: ProratedLine, lines: readonly ProratedLine[]): LineKind {
  const isRepriced = lines.some(
    ({ coverGroup, side }) => coverGroup === line.coverGroup && side !== line.side,
  );
  if (isRepriced) return line.side;
  return line.side === 'NEW' ? 'added' : 'removed';
}

/** How a proration is explained. */
export function methodOf(lines: readonly ProratedLine[]): 'method' | 'added' | 'removed' {
  const kinds = lines.map((line) => kindOfLine(line, lines));
  return (
    (['added', 'removed'] as const).find((only) => kinds.every((kind) => kind === only)) ?? 'method'
  );
}
