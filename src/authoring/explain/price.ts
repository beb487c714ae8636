// The price taken apart for an author: each step, with the place in their files that gave it.
import { positionOf, type Position } from '#config/source/positions.ts';
import { explainLine, explainStep } from '#domain/rating/explain-price.ts';
import { workLines } from '#domain/rating/price.ts';
import { scopesWhere } from '#domain/rating/underwrite.ts';
import type { Evaluation } from '#renderer/engine/index.ts';
import type { PricedLine, PriceStep } from '#schemas/generated/api.ts';
import type { Formats, ResolvedProduct, Tariff } from '#schemas/generated/config.ts';
import { rulesOf } from '../conditions/product-rules.ts';
import { stepInWords, type StepWords } from './step-words.ts';
import { traceOf, type Trace } from './trace.ts';

export type PlacedStep = PriceStep & { at?: Position; words: StepWords };

export interface LineSteps extends PricedLine {
  steps: PlacedStep[];
}

export interface RuleInForce {
  effect: string;
  id: string;
  trace: Trace;
  at: Position;
}

export function explainLines(
  evaluation: Evaluation,
  tariff: Tariff,
  formats: Formats,
): LineSteps[] {
  return workLines(evaluation, tariff).map((line) => ({
    ...explainLine(evaluation, line),
    steps: line.steps.map((worked) => {
      const step = explainStep(evaluation, worked);
      const at = worked.origin && positionOf(worked.origin.holder, worked.origin.key);
      return { ...step, at, words: stepInWords(step, formats) };
    }),
  }));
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
