import type { Answers } from '#schemas/generated/config.ts';
import { answerAt, entriesOf } from '../../engine/answers.ts';
import { isReadOnly } from '../../engine/assess.ts';
import { childPlaces, isLoop, type Place } from '../../engine/places.ts';
import { entryOrigin } from '../../engine/shape.ts';
import type { Draft } from './draft.ts';

/** Null clears what was saved, or records that a default is not wanted. */
function blankAt({ saved }: Draft, place: Place): null | undefined {
  const offered = saved.typed(place) ?? place.question.input.default;
  return offered === undefined ? undefined : null;
}

function entriesAt(draft: Draft, loop: Place): Answers[] {
  const savedKeys = draft.saved.entryKeys(loop);
  return entriesOf(draft.current, loop).map((entry) => {
    const origin = savedKeys.indexOf(entry.entry ?? '');
    return { [entryOrigin]: origin < 0 ? null : origin, ...answersUnder(draft, entry, true) };
  });
}

function sentAt(draft: Draft, place: Place, inList: boolean): unknown {
  const { current } = draft;
  if (!current.visible(place)) return undefined;
  // A list is replaced whole, so leaving a read-only answer out of it would be a change.
  if (isReadOnly(current, place)) {
    if (!inList) return undefined;
    if (place.question.kind === 'field') return draft.saved.typed(place);
  }
  if (place.question.kind === 'field') return answerAt(current, place) ?? blankAt(draft, place);
  if (isLoop(place)) {
    const entries = entriesAt(draft, place);
    return entries.length > 0 ? entries : blankAt(draft, place);
  }
  const answers = answersUnder(draft, place, inList);
  return Object.keys(answers).length > 0 ? answers : undefined;
}

function answersUnder(draft: Draft, parent: Place, inList: boolean): Answers {
  return Object.fromEntries(
    childPlaces(parent)
      .map((child): [string, unknown] => [child.question.input.name, sentAt(draft, child, inList)])
      .filter(([, value]) => value !== undefined),
  );
}

/** What a form hands over: the normal form of each answer that the person could give. */
export function submissionOf(draft: Draft): Answers {
  return answersUnder(draft, draft.root, false);
}
