export type Pence = number;

/** An exact fraction. Floating point loses the odd penny over a long chain of factors. */
export interface Ratio {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

/** The decimal as its author wrote it: 1.1 is eleven tenths, not the nearest binary fraction. */
export function ratioOf(decimal: number): Ratio {
  const [mantissa = '', exponent = '0'] = String(decimal).split('e');
  const [whole = '', fraction = ''] = mantissa.split('.');
  const places = fraction.length - Number(exponent);
  return {
    numerator: BigInt(whole + fraction) * 10n ** BigInt(Math.max(0, -places)),
    denominator: 10n ** BigInt(Math.max(0, places)),
  };
}

export function multiply(left: Ratio, right: Ratio): Ratio {
  return {
    numerator: left.numerator * right.numerator,
    denominator: left.denominator * right.denominator,
  };
}

export function larger(left: Ratio, right: Ratio): Ratio {
  return left.numerator * right.denominator >= right.numerator * left.denominator ? left : right;
}

/** Rounds on the magnitude, so that a credit mirrors its charge to the penny. */
export function roundHalfUp(numerator: bigint, denominator: bigint): Pence {
  const sign = numerator < 0n ? -1n : 1n;
  return Number((sign * (2n * sign * numerator + denominator)) / (2n * denominator));
}

/** The tax inside a price that includes it: at 12%, twelve parts in 112. */
export function taxWithin(gross: Pence, percent: number): Pence {
  const { numerator, denominator } = ratioOf(percent);
  return roundHalfUp(BigInt(gross) * numerator, 100n * denominator + numerator);
}

export function sum(amounts: readonly Pence[]): Pence {
  return amounts.reduce((total, amount) => total + amount, 0);
}
