import { larger, multiply, ratioOf, type Ratio } from '#foundation/ratio.ts';
import { holds, type Evaluation } from '#renderer/engine/index.ts';
import type { Tariff, TariffFactor } from '#schemas/generated/config.ts';
import { roundHalfUp, taxWithin } from '../money.ts';
import type { Pence } from '../money.ts';

/** The id of the line that every quote pays. Any other is an optional cover's. */
export const mainLine = 'main';

/** What a line comes to for one payment. */
export interface LinePrice {
  id: string;
  totalPremium: Pence;
  taxAmount: Pence;
}

export function factorFor(evaluation: Evaluation, table: TariffFactor): number | undefined {
  const row = table.rows?.find(({ when }) => holds(evaluation, undefined, when));
  return row?.factor ?? table.otherwise;
}

/** Each line's exact price for the term. A line with a factor that has no row is left out. */
export function termPrices(evaluation: Evaluation, tariff: Tariff): Map<string, Ratio> {
  const prices = new Map<string, Ratio>();
  for (const { id, base = 0, basedOn, minimum = 0, factors = [] } of tariff.lines) {
    const start = basedOn === undefined ? ratioOf(base) : prices.get(basedOn);
    const found = factors.map((table) => factorFor(evaluation, table));
    if (!start || !found.every((factor) => factor !== undefined)) continue;
    prices.set(id, larger(found.map(ratioOf).reduce(multiply, start), ratioOf(minimum)));
  }
  return prices;
}

/** The one place where a price is rounded. */
export function perPayment(id: string, price: Ratio, payments: number, tariff: Tariff): LinePrice {
  const totalPremium = roundHalfUp(price.numerator, price.denominator * BigInt(payments));
  return { id, totalPremium, taxAmount: taxWithin(totalPremium, tariff.taxPercent) };
}
