import { schemaCompiler } from '#config/checks/questions/answer-schemas.ts';
import type { BrandDraft } from '#config/draft.ts';
import type { Finding } from '#config/findings.ts';
import { absentFacts } from './checks/absent-facts.ts';
import { absentSteps } from './checks/absent-steps.ts';
import { idleConditions } from './checks/idle-conditions.ts';
import { tableGaps } from './checks/table-gaps.ts';
import { tariffGaps } from './checks/tariff-gaps.ts';
import { tariffOverlaps } from './checks/tariff-overlaps.ts';
import { unanswerableQuestions } from './checks/unanswerable-questions.ts';
import { unbuyable } from './checks/unbuyable.ts';
import { unreachablePrice } from './checks/unreachable-price.ts';
import { unreachableQuestions } from './checks/unreachable-questions.ts';
import { modelOf, type Model } from './model.ts';

/** In this order, since each sets aside the questions that it faults. */
const searches: readonly ((model: Model) => Finding[])[] = [
  unreachableQuestions,
  unanswerableQuestions,
  idleConditions,
  unreachablePrice,
  unbuyable,
  tariffGaps,
  tariffOverlaps,
  tableGaps,
  absentFacts,
  absentSteps,
];

/** The faults that show only when several answers are taken together. */
export function searchSchemes(brands: readonly BrandDraft[], today: string): Finding[] {
  const compile = schemaCompiler();
  return brands.flatMap((brand) =>
    brand.schemes.flatMap((scheme) => {
      const model = modelOf(scheme, brand, today, compile);
      return searches.flatMap((check) => check(model));
    }),
  );
}
