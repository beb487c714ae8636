// Laying unsaved work over saved answers that have changed since it was begun.
import { sameValue, withValueAt } from '#foundation/data.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { entriesOf } from '../../engine/answers.ts';
import { evaluate } from '../../engine/evaluate.ts';
import type { Environment, Evaluation } from '../../engine/evaluation.ts';
import { childPlaces, entryPlace, isLoop, pathWithin, type Place } from '../../engine/places.ts';
import type { Voice } from '../../engine/words/messages.ts';
import { summarise, type SummaryRow } from '../../engine/words/summary.ts';
import { createActivity } from './activity.ts';
import { createDraft, type Draft } from './draft.ts';
import { answerPlaces, isUnder, without, type Unsaved } from './unsaved.ts';

/** An answer that the person has changed here, and that was saved otherwise somewhere else. */
export interface Conflict {
  place: Place;
  mine: SummaryRow[];
  theirs: SummaryRow[];
  /** The unsaved work as each choice leaves it. Only a list can keep both. */
  settle: (keep: 'mine' | 'theirs' | 'both') => Unsaved;
}

export interface Scene {
  environment: Environment;
  voice: Voice;
  answers: Answers;
  root: Place;
}

const readTheSame = (...sides: [SummaryRow[], SummaryRow[]]): boolean => {
  const [left, right] = sides.map((rows) => rows.map(({ text }) => text));
  return sameValue(left, right);
};

function isTouched({ typed, entryKeys }: Unsaved, root: Place, place: Place): boolean {
  return [...Object.entries(typed), ...Object.entries(entryKeys)].some(
    ([path, value]) => value !== undefined && isUnder(root, place, path),
  );
}

/** A saved entry's key is its index, so each of the person's entries is typed afresh into the new list. */
function relisted(
  start: Unsaved,
  draft: Draft,
  latest: Evaluation,
  loop: Place,
  both: boolean,
): Unsaved {
  const { root, current, saved } = draft;
  const unsaved = without(start, root, loop);
  const copy = (from: Place, to: Place): void => {
    const path = pathWithin(root, to);
    if (draft.store.get(draft.opened(from))) unsaved.opened[path] = {};
    if (from.question.kind === 'field') unsaved.typed[path] = current.typed(from) ?? null;
    if (isLoop(from)) {
      unsaved.entryKeys[path] = current.entryKeys(from);
      for (const key of current.entryKeys(from)) copy(entryPlace(from, key), entryPlace(to, key));
    }
    childPlaces(from).forEach((child, at) => copy(child, childPlaces(to)[at] ?? child));
  };

  const keys = both ? [...latest.entryKeys(loop)] : [];
  const unmatched = new Set(entriesOf(latest, loop));
  for (const entry of entriesOf(current, loop)) {
    const same = [...unmatched].find((each) => sameValue(latest.typed(each), saved.typed(entry)));
    if (same) unmatched.delete(same);
    const key = same?.entry ?? `new${++unsaved.added}`;
    if (!same || isTouched(start, root, entry)) copy(entry, entryPlace(loop, key));
    if (same) unsaved.opened[pathWithin(root, same)] = undefined;
    if (!keys.includes(key)) keys.push(key);
  }
  unsaved.entryKeys[pathWithin(root, loop)] = keys;
  return unsaved;
}

/**
 * Moves the work on to the latest answers. What the person has not touched follows them, and so does
 * what now reads as they typed it, as after a save whose reply was lost. The rest are conflicts, and
 * keep their old base until they are settled.
 */
export function rebase(start: Unsaved, scene: Scene): { unsaved: Unsaved; conflicts: Conflict[] } {
  const { environment, voice, answers, root } = scene;
  const latest = evaluate(environment, answers);
  const draft = createDraft(environment, answers, root, createActivity(root, start), start);
  const based = (on: Unsaved, place: Place, side: Evaluation): Unsaved => {
    const keys = place.keys.slice(root.keys.length);
    return { ...on, base: withValueAt(on.base, keys, side.typed(place)) };
  };

  let unsaved: Unsaved = { ...start, base: latest.typed(root) };
  const conflicts: Conflict[] = [];
  for (const place of answerPlaces(root)) {
    if (sameValue(draft.saved.typed(place), latest.typed(place))) continue;
    const mine = summarise(draft.current, place, voice);
    const theirs = summarise(latest, place, voice);
    const isOwn = isTouched(start, root, place) && draft.current.visible(place);
    if (!isOwn || readTheSame(mine, theirs)) {
      unsaved = without(unsaved, root, place);
      continue;
    }
    unsaved = based(unsaved, place, draft.saved);
    const settle: Conflict['settle'] = (keep) => {
      const moved = based(unsaved, place, latest);
      if (keep === 'theirs') return without(moved, root, place);
      return isLoop(place) ? relisted(moved, draft, latest, place, keep === 'both') : moved;
    };
    conflicts.push({ place, mine, theirs, settle });
  }
  return { unsaved, conflicts };
}
