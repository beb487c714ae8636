// A referral is foreseen as soon as the answers that decide it are in, and not only at the end.
import type { LocalDate } from '#foundation/calendar.ts';
import { kept } from '#foundation/memo.ts';
import {
  dateRange,
  holds,
  locate,
  type Evaluation,
  type Place,
  type Scope,
} from '#renderer/engine/index.ts';
import type { Condition } from '#schemas/generated/config.ts';
import type { Product } from '../../product.ts';
import { triggersOf, type Trigger } from '../../rating/referred-answers.ts';
import type { Disclosure } from '../state/disclosure.ts';
import { allProblems } from '../state/proposal.ts';

function foresee(
  { definition, questionnaire }: Product,
  evaluation: Evaluation,
  disclosure: Disclosure,
): Trigger[] {
  const start = locate(questionnaire, undefined, { input: definition.settings.roles.startDate });
  const unfinished = new Set(allProblems(evaluation).map(({ place }) => place.question.formId));
  const startingOn = (day: LocalDate): Evaluation => ({
    ...evaluation,
    facts: new Map(),
    reading: (place) =>
      place === start?.place && evaluation.reading(place).value === undefined
        ? { value: day, problems: [] }
        : evaluation.reading(place),
  });
  const { today } = evaluation.context;
  const range = dateRange(start?.place.question.input.validation, today);
  const { earliest = today, latest = earliest } = range;

  const holdsOnFinishedAnswers = (day: LocalDate, when: Condition, scope: Scope): boolean => {
    const consulted: Place[] = [];
    const watched: Evaluation = {
      ...startingOn(day),
      applies: (place) => {
        consulted.push(place);
        return evaluation.applies(place);
      },
    };
    return (
      holds(watched, scope, when) &&
      consulted.every((place) => place === start?.place || !unfinished.has(place.question.formId))
    );
  };
  return triggersOf(definition, startingOn(earliest), disclosure, (when, scope) =>
    [earliest, latest].every((day) => holdsOnFinishedAnswers(day, when, scope)),
  );
}

/** A save needs them both to count the quote and to reply. */
const foreseen = new WeakMap<Evaluation, Trigger[]>();

/** The rules that hold whatever the unfinished sections go on to say, and whichever start is chosen. */
export function foreseenTriggers(
  product: Product,
  evaluation: Evaluation,
  disclosure: Disclosure,
): Trigger[] {
  return kept(foreseen, evaluation, () => foresee(product, evaluation, disclosure));
}
