// A deposit is held apart from the premium. It is used up month by month, and what is left when
// cover ends is given back, so over a term its lines always come to nothing.
import { addMonths, type LocalDate } from '#foundation/calendar.ts';
import { prorate, type Period } from '../adjustment/proration.ts';
import { sum, type Pence } from '../money.ts';

/** What the deposit paid towards the month of the term in which a later period starts. */
export function prepaidFor(prepaid: readonly Pence[], start: LocalDate, period: Period): Pence {
  return prepaid.findLast((_, month) => addMonths(start, month) <= period.start) ?? 0;
}

export interface DepositMove {
  kind: 'taken' | 'used' | 'returned';
  period: Period;
  from: LocalDate;
  /** Positive is owed by the customer. */
  amount: Pence;
}

/** `periods` are the whole term's. `endsOn` is the first day with no cover, if it was cancelled. */
export function depositMoves(
  prepaid: readonly Pence[],
  periods: readonly Period[],
  endsOn?: LocalDate,
): DepositMove[] {
  const [first, ...later] = periods.filter(({ start }) => !endsOn || start < endsOn);
  if (!first) return [];
  let held = sum(prepaid);
  const moves: DepositMove[] = [{ kind: 'taken', period: first, from: first.start, amount: held }];
  for (const period of later) {
    const share = prorate(prepaidFor(prepaid, first.start, period), period, period.start);
    // A move of the billing day changes the periods, so the last takes whatever is left.
    const used = period === periods.at(-1) ? held : Math.min(held, share);
    held -= used;
    moves.push({ kind: 'used', period, from: period.start, amount: -used });
  }
  if (endsOn)
    moves.push({ kind: 'returned', period: later.at(-1) ?? first, from: endsOn, amount: -held });
  return moves.filter(({ amount }) => amount !== 0);
}
