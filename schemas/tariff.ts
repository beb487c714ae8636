// The parts of a tariff, for the checks of a draft and the pricing of a product alike.
import type { Expression, Tariff, TariffFactor } from './generated/config.ts';

export interface Edition<Rates = Tariff> {
  /** Absent for the tariff as it is before its first edition. */
  from?: string;
  tariff: Rates;
}

interface Dated<Rates> {
  tariff: Rates;
  editions?: readonly Edition<Rates>[];
}

/** The tariff and then each edition of it, in date order. */
export function editionsOf<Rates>(product: Dated<Rates>): Edition<Rates>[] {
  return [{ tariff: product.tariff }, ...(product.editions ?? [])];
}

/** Every step of every edition, once, with the line that it is in and the day that it starts. */
export function stepsOf(
  product: Dated<Partial<Tariff>>,
): { line: string; step: TariffFactor; from?: string }[] {
  const all = editionsOf(product).flatMap(({ from, tariff: { lines = [] } }) =>
    lines.flatMap(({ id: line, factors = [] }) => factors.map((step) => ({ line, step, from }))),
  );
  return all.filter((each) => all.find(({ step }) => step === each.step) === each);
}

export function expressionOf({ factor, add }: TariffFactor): Expression | undefined {
  return [factor, add].find((given) => typeof given === 'object');
}
