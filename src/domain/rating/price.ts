// Takes each line of a tariff through its steps. The steps are kept, so a price explains itself.
import { add, compare, larger, multiply, ratioOf, type Ratio } from '#foundation/ratio.ts';
import type { Evaluation } from '#renderer/engine/index.ts';
import type { Tariff, TariffLine } from '#schemas/generated/config.ts';
import { roundHalfUp, taxWithin, type Pence } from '../money.ts';
import { takeStep, type Step } from './step.ts';

export const mainLine = 'main';

/** What one line costs for one payment. Prices include tax. */
export interface LinePrice {
  id: string;
  totalPremium: Pence;
  taxAmount: Pence;
}

export interface WorkedLine {
  id: string;
  /** Each with the exact price so far, until one has a fault. */
  steps: (Step & { running?: Ratio })[];
  /** Exact, and for the whole term. Absent when the line cannot be priced. */
  price?: Ratio;
}

/** By line, factors that are this customer's alone. They follow everything in the tariff. */
export type LastFactors = Readonly<Record<string, readonly { id: string; factor: number }[]>>;

/** Ten million pounds. Anything above it is a slip, and could not be collected. */
const highestPrice = ratioOf(1_000_000_000);

const effects: Record<Step['kind'], (soFar: Ratio, value: Ratio) => Ratio> = {
  base: add,
  factor: multiply,
  add,
  minimum: larger,
};

/** Takes the line one step further, in place. */
function extend(line: WorkedLine, step: Step): WorkedLine {
  const { id, kind, value, fault, origin, reads } = step;
  line.price = line.price && value && effects[kind](line.price, value);
  line.steps.push({ id, kind, value, fault, origin, reads, running: line.price });
  return line;
}

function workLine(evaluation: Evaluation, line: TariffLine, earlier: WorkedLine[]): WorkedLine {
  const { id, base = 0, basedOn, minimum, factors = [] } = line;
  const stated = (kind: Step['kind'], key: string, value?: Ratio): Step => ({
    id: key === 'basedOn' ? String(basedOn) : key,
    kind,
    value,
    origin: { holder: line, key },
    reads: [],
  });
  const start =
    basedOn === undefined
      ? stated('base', 'base', ratioOf(base))
      : stated('base', 'basedOn', earlier.find((each) => each.id === basedOn)?.price);
  const steps = [start, ...factors.map((step) => takeStep(evaluation, step))];
  const worked = steps.reduce(extend, { id, steps: [], price: ratioOf(0) });
  const { price } = worked;
  if (!price) return worked;
  if (minimum !== undefined && compare(price, ratioOf(minimum)) < 0) {
    return extend(worked, stated('minimum', 'minimum', ratioOf(minimum)));
  }
  if (price.numerator >= 0n && compare(price, highestPrice) <= 0) return worked;
  return extend(worked, { ...stated('minimum', 'minimum'), id, fault: 'outOfRange' });
}

export function workLines(
  evaluation: Evaluation,
  tariff: Tariff,
  last: LastFactors = {},
): WorkedLine[] {
  const lines: WorkedLine[] = [];
  for (const line of tariff.lines) lines.push(workLine(evaluation, line, lines));
  return lines.map((line) =>
    (last[line.id] ?? [])
      .map(({ id, factor }): Step => ({ id, kind: 'factor', value: ratioOf(factor), reads: [] }))
      .reduce(extend, line),
  );
}

/** The one place where a price is rounded. */
export function perPayment(id: string, price: Ratio, payments: number, tariff: Tariff): LinePrice {
  const totalPremium = roundHalfUp(price.numerator, price.denominator * BigInt(payments));
  return { id, totalPremium, taxAmount: taxWithin(totalPremium, tariff.taxPercent) };
}
