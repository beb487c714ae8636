// Walks what is stored without evaluating it, so the result is the same on any day and for anyone.
import { isList, valueAt } from '#foundation/data.ts';
import { onceFor } from '#foundation/memo.ts';
import {
  buildQuestionnaire,
  childPlaces,
  entryPlace,
  flatten,
  isLoop,
  type Place,
} from '#renderer/engine/index.ts';
import { questionsFor, visitor, type Product } from '../product.ts';

export interface StoredAnswer {
  place: Place;
  value: unknown;
}

/** Each answered field under a place, in the order asked. `value` is the place's own. */
export function storedAnswers(place: Place, value: unknown): StoredAnswer[] {
  if (value === undefined || value === null) return [];
  if (place.question.kind === 'field') return [{ place, value }];
  if (isLoop(place)) {
    const entries = isList(value) ? value : [];
    return entries.flatMap((entry, at) => storedAnswers(entryPlace(place, String(at)), entry));
  }
  return childPlaces(place).flatMap((child) =>
    storedAnswers(child, valueAt(value, [child.question.input.name])),
  );
}

/** The ids of the questions that a customer can ever see. */
export const customerQuestions = onceFor((product: Product): ReadonlySet<string> => {
  const { forms } = buildQuestionnaire(questionsFor(product, visitor));
  return new Set([...forms.values()].flatMap(flatten).map(({ id }) => id));
});
