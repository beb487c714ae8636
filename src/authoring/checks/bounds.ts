import { eachScheme } from '#config/checks/check.ts';
import { placesIn } from '#config/checks/references/mentions.ts';
import type { BrandDraft } from '#config/draft.ts';
import { errorAt, type Finding } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import type { Place, Questionnaire } from '#renderer/engine/index.ts';
import { boundFaults } from '../reachability/bound-faults.ts';
import { firstYear, possibleValues } from '../reachability/possible-values.ts';
import { typeWords } from '../reachability/test-faults.ts';

/** The engine passes over a bound that it cannot count from, so the rule would never be applied. */
function mistyped(place: Place, questionnaire: Questionnaire, brand: BrandDraft): Finding[] {
  const { earliest, latest, atLeast, atMost } = place.question.input.validation ?? {};
  const check = (
    bounds: Record<string, { input?: string; section?: string }>,
    takes: string[],
  ): Finding[] =>
    Object.values(bounds).flatMap((bound) => {
      const { input, section } = bound;
      if (input === undefined) return [];
      const { type, min = 0 } = possibleValues(
        { ...brand, questionnaire },
        { input, section },
        place.parent,
      );
      const isYear = type === 'number' && min >= firstYear;
      if (type === 'unknown' || isYear || takes.includes(type)) return [];
      const message = `"${input}" is ${typeWords[type]}, and this bound is counted from a ${takes.join(' or a ')}.`;
      return [errorAt(positionOf(bound, 'input'), 'wrong-type', message)];
    });
  return [
    ...check({ ...earliest, ...latest }, ['date']),
    ...check({ ...atLeast, ...atMost }, ['number', 'date']),
  ];
}

export const bounds = eachScheme(({ questionnaire }, brand) =>
  placesIn(questionnaire).flatMap((place) => [
    ...boundFaults(place.question.input),
    ...mistyped(place, questionnaire, brand),
  ]),
);
