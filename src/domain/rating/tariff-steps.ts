import type { Expression, Tariff, TariffFactor } from '#schemas/generated/config.ts';
import { editionsOf, type Dated } from './edition.ts';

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
