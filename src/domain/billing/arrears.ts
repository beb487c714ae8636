import type { LocalDate } from '#foundation/calendar.ts';
import { sum, type Pence } from '../money.ts';

/** What is left of one amount that could not be collected. A list of them is oldest first. */
export interface Arrear {
  amount: Pence;
  since: LocalDate;
}

export function outstandingIn(arrears: readonly Arrear[]): Pence {
  return sum(arrears.map(({ amount }) => amount));
}

/** Money, or a credit, clears the oldest first. */
function payOff(arrears: readonly Arrear[], paid: Pence): Arrear[] {
  let left = Math.max(0, paid);
  return arrears.flatMap(({ amount, since }) => {
    const cleared = Math.min(amount, left);
    left -= cleared;
    return cleared === amount ? [] : [{ amount: amount - cleared, since }];
  });
}

/** The arrears that add up to what is `overdue`. Less than the `least` that can be taken is never chased. */
export function arrearsFor(
  arrears: readonly Arrear[],
  overdue: Pence,
  least: Pence,
  today: LocalDate,
): Arrear[] {
  if (overdue < least) return [];
  const more = overdue - outstandingIn(arrears);
  return more >= least ? [...arrears, { amount: more, since: today }] : payOff(arrears, -more);
}
