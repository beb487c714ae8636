import { onceForEach } from './memo.ts';

/** An exact fraction, with a positive denominator. Floating point loses the odd penny. */
export interface Ratio {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

// A tariff has few factors, and reading one's digits takes longer than multiplying by it.
const ratioOfDigits = onceForEach((decimal: number): Ratio => {
  const [mantissa = '', exponent = '0'] = String(decimal).split('e');
  const [whole = '', fraction = ''] = mantissa.split('.');
  const places = fraction.length - Number(exponent);
  return {
    numerator: BigInt(whole + fraction) * 10n ** BigInt(Math.max(0, -places)),
    denominator: 10n ** BigInt(Math.max(0, places)),
  };
});

/** The decimal as its author wrote it: 1.1 is eleven tenths, not the nearest binary fraction. */
export function ratioOf(decimal: number): Ratio {
  if (Number.isSafeInteger(decimal)) return { numerator: BigInt(decimal), denominator: 1n };
  return ratioOfDigits(decimal);
}

export function nearestNumber({ numerator, denominator }: Ratio): number {
  return Number(denominator === 1n ? numerator : `${(numerator * 10n ** 40n) / denominator}e-40`);
}

export function add(left: Ratio, right: Ratio): Ratio {
  return {
    numerator: left.numerator * right.denominator + right.numerator * left.denominator,
    denominator: left.denominator * right.denominator,
  };
}

export function subtract(left: Ratio, right: Ratio): Ratio {
  return add(left, { numerator: -right.numerator, denominator: right.denominator });
}

export function multiply(left: Ratio, right: Ratio): Ratio {
  return {
    numerator: left.numerator * right.numerator,
    denominator: left.denominator * right.denominator,
  };
}

/** The divisor must not be nought. */
export function divide(left: Ratio, { numerator, denominator }: Ratio): Ratio {
  const sign = numerator < 0n ? -1n : 1n;
  return multiply(left, { numerator: sign * denominator, denominator: sign * numerator });
}

/** Negative, nought or positive, as a sort expects. */
export function compare(left: Ratio, right: Ratio): number {
  return Math.sign(Number(subtract(left, right).numerator));
}

export const larger = (left: Ratio, right: Ratio): Ratio =>
  compare(left, right) >= 0 ? left : right;

export const smaller = (left: Ratio, right: Ratio): Ratio =>
  compare(left, right) <= 0 ? left : right;

/** As a spreadsheet rounds: on the magnitude, so "up" is away from nought, and so is a half. */
export function wholeNumber(
  { numerator, denominator }: Ratio,
  direction: 'nearest' | 'up' | 'down' = 'nearest',
): bigint {
  const sign = numerator < 0n ? -1n : 1n;
  const lift = { nearest: denominator, up: 2n * denominator - 1n, down: 0n }[direction];
  return (sign * (2n * sign * numerator + lift)) / (2n * denominator);
}
