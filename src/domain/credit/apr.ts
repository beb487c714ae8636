import type { Pence } from '../money.ts';

export interface Repayment {
  amount: Pence;
  /** Since the credit was given. */
  years: number;
}

/**
 * The yearly rate at which the repayments, discounted, come to the credit: per cent, to one decimal
 * place. It is a root with no exact form, so it is found by halving.
 */
export function aprOf(credit: Pence, repayments: readonly Repayment[]): number {
  const isTooLow = (rate: number): boolean =>
    repayments.reduce((worth, { amount, years }) => worth + amount / (1 + rate) ** years, 0) >
    credit;
  let [low, high] = [0, 1000];
  while (high - low > 1e-10) {
    const middle = (low + high) / 2;
    if (isTooLow(middle)) low = middle;
    else high = middle;
  }
  return Math.round(high * 1000) / 10;
}
