import { ratioOf, wholeNumber } from '#foundation/ratio.ts';

export type Pence = number;

/** Rounds on the magnitude, so that a credit mirrors its charge to the penny. */
export function roundHalfUp(numerator: bigint, denominator: bigint): Pence {
  return Number(wholeNumber({ numerator, denominator }));
}

/** The tax inside a price that includes it: at 12%, twelve parts in 112. */
export function taxWithin(gross: Pence, percent: number): Pence {
  const { numerator, denominator } = ratioOf(percent);
  return roundHalfUp(BigInt(gross) * numerator, 100n * denominator + numerator);
}

export function percentOf(amount: Pence, percent: number): Pence {
  const { numerator, denominator } = ratioOf(percent);
  return roundHalfUp(BigInt(amount) * numerator, 100n * denominator);
}

export function sum(amounts: readonly Pence[]): Pence {
  return amounts.reduce((total, amount) => total + amount, 0);
}
