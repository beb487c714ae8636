// The price taken apart: each line of the tariff, and each factor with the row that gave it.
import { positionOf, type Position } from '#config/source/positions.ts';
import { roundHalfUp, type Pence } from '#domain/money.ts';
import { multiply, ratioOf, type Ratio } from '#foundation/ratio.ts';
import { factorFor, termPrices } from '#domain/rating/price.ts';
import { scopesWhere } from '#domain/rating/underwrite.ts';
import { holds, type Evaluation } from '#renderer/engine/index.ts';
import type { ResolvedProduct, Tariff, TariffFactor } from '#schemas/generated/config.ts';
import { rulesOf } from '../conditions/product-rules.ts';
import { traceOf, type Trace } from './trace.ts';

export interface FactorStep {
  id: string;
  /** Absent when no row fits and there is no `otherwise`. */
  factor?: number;
  /** The row that held. */
  trace?: Trace;
  /** The line's price so far, rounded only to be shown. */
  running?: Pence;
  at: Position;
}

export interface LineSteps {
  id: string;
  basedOn?: string;
  start?: Pence;
  steps: FactorStep[];
  /** Set when the factors came to less than the line's minimum. */
  raisedAt?: Position;
  /** For the whole term. */
  total?: Pence;
  at: Position;
}

export interface RuleInForce {
  effect: string;
  id: string;
  trace: Trace;
  at: Position;
}

const rounded = (price?: Ratio): Pence | undefined =>
  price && roundHalfUp(price.numerator, price.denominator);

function stepOf(evaluation: Evaluation, table: TariffFactor): FactorStep {
  const row = table.rows?.find(({ when }) => holds(evaluation, undefined, when));
  return {
    id: table.id,
    factor: factorFor(evaluation, table),
    trace: row && traceOf(evaluation, undefined, row.when),
    at: row ? positionOf(row, 'factor') : positionOf(table, 'otherwise'),
  };
}

export function explainLines(evaluation: Evaluation, tariff: Tariff): LineSteps[] {
  const prices = termPrices(evaluation, tariff);
  return tariff.lines.map((line) => {
    const { id, base = 0, basedOn, factors = [] } = line;
    const start = basedOn === undefined ? ratioOf(base) : prices.get(basedOn);
    let soFar = start;
    const steps = factors.map((table) => {
      const step = stepOf(evaluation, table);
      soFar =
        soFar && step.factor !== undefined ? multiply(soFar, ratioOf(step.factor)) : undefined;
      return { ...step, running: rounded(soFar) };
    });
    const total = rounded(prices.get(id));
    return {
      id,
      basedOn,
      start: rounded(start),
      steps,
      ...(total !== rounded(soFar) && { raisedAt: positionOf(line, 'minimum') }),
      total,
      at: positionOf(line, basedOn === undefined ? 'base' : 'basedOn'),
    };
  });
}

/** The referrals, declines and endorsements that these answers bring on. */
export function rulesInForce(evaluation: Evaluation, definition: ResolvedProduct): RuleInForce[] {
  return rulesOf(definition)
    .filter(({ effect }) => ['referral', 'decline', 'endorsement'].includes(effect))
    .flatMap(({ effect, id, when, over, source }) =>
      scopesWhere(evaluation, when, over).map((scope) => ({
        effect,
        id,
        trace: traceOf(evaluation, scope, when),
        at: positionOf(source),
      })),
    );
}
