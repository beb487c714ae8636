// Finds a question as it stood when it was answered.
import { flatten, isLoop, type Place, type Question } from '#renderer/engine/index.ts';
import type { Product } from '../product.ts';
import type { AnswerRecord } from '../proposal/state/proposal.ts';

/** The place whose record speaks for this one: a loop is saved, and so recorded, as a whole. */
export function recordedPlace(place: Place): Place {
  let recorded = place;
  for (let above = place.parent; above?.parent; above = above.parent) {
    if (isLoop(above)) recorded = above;
  }
  return recorded;
}

function earlierChild(parent: Question | undefined, { input }: Question): Question | undefined {
  const names = [input.name, ...(input.renamedFrom ?? [])];
  return names.map((name) => parent?.children.get(name.split('.').at(-1) ?? '')).find(Boolean);
}

/** The place's question in `earlier`, the configuration that its record names. */
export function questionAsAsked(
  earlier: Product,
  place: Place,
  record: AnswerRecord,
): Question | undefined {
  const recorded = recordedPlace(place);
  const id = record.questionId ?? recorded.question.id;
  const form = earlier.questionnaire.forms.get(id.split('.')[0] ?? '');
  const follow = (at: Place): Question | undefined => {
    if (at === recorded || !at.parent) return form && flatten(form).find((each) => each.id === id);
    const parent = follow(at.parent);
    return at.entry === undefined ? earlierChild(parent, at.question) : parent;
  };
  return follow(place);
}
