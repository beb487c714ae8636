// Applies changes from outside to stored answers, trusting nothing about them.
import { isList, isRecord, sameValue, valueAt, withValueAt } from '#foundation/data.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { isReadOnly } from './assess.ts';
import { keptAnswers, problemsUnder, type PlacedProblem } from './collect.ts';
import { evaluate } from './evaluate.ts';
import type { Environment, Evaluation } from './evaluation.ts';
import { childPlaces, entryPlace, isLoop, type Place } from './places.ts';
import { entryOrigin, shapeProblems } from './shape.ts';

/** Null clears an answer. A group's value changes the keys it has; a loop's replaces the list. */
export interface Edit {
  place: Place;
  value: unknown;
}

export interface EditResult {
  /** The answers with the edits made. It means nothing when any is refused. */
  evaluation: Evaluation;
  refusals: PlacedProblem[];
  /** The fields and loops whose stored value is now different. */
  changed: Place[];
}

/** A value that the request carries, with the place of the stored value it stands in for. */
interface Carried extends Edit {
  was?: Place;
}

function spreadGroups(before: Evaluation, { place, value }: Edit): Edit[] {
  if (place.question.kind === 'field' || isLoop(place)) return [{ place, value }];
  return childPlaces(place).flatMap((child) => {
    const cleared = value === null && before.visible(child) ? null : undefined;
    const part = isRecord(value) ? valueAt(value, [child.question.input.name]) : cleared;
    return part === undefined ? [] : spreadGroups(before, { place: child, value: part });
  });
}

/** The stored entry that a sent one continues: the one it names, or else the one in its position. */
function continuedEntry(
  before: Evaluation,
  loop: Place | undefined,
  entry: unknown,
  position: number,
): Place | undefined {
  const origin = valueAt(entry, [entryOrigin]);
  const key = JSON.stringify(origin === undefined ? position : origin);
  return loop && before.entryKeys(loop).includes(key) ? entryPlace(loop, key) : undefined;
}

/** The value to store, with the answers that this viewer could not see put back into it. */
function complete(before: Evaluation, { place, value, was }: Carried, carried: Carried[]): unknown {
  if (value === undefined && was && !before.visible(was)) return before.typed(was);
  if (value !== undefined || was) carried.push({ place, value, was });
  if (place.question.kind === 'field') return value;
  if (isLoop(place)) {
    return (isList(value) ? value : []).map((entry, position) => {
      const at = entryPlace(place, String(position));
      const continued = continuedEntry(before, was, entry, position);
      return complete(before, { place: at, value: entry, was: continued }, carried);
    });
  }
  const earlier = was ? childPlaces(was) : [];
  return Object.fromEntries(
    childPlaces(place).map((child, index) => {
      const { name } = child.question.input;
      const part = { place: child, value: valueAt(value, [name]), was: earlier[index] };
      return [name, complete(before, part, carried)];
    }),
  );
}

function differs(before: Evaluation, after: Evaluation, { place, was }: Carried): boolean {
  return !sameValue(was && keptAnswers(before, was), keptAnswers(after, place));
}

function forbidden(before: Evaluation, after: Evaluation, item: Carried): PlacedProblem[] {
  const { place, value } = item;
  if (!after.applies(place) || (place.question.kind !== 'field' && !isLoop(place))) return [];
  // Refused even when it is the stored value, or the reply would give a hidden answer away.
  if (!after.visible(place)) return value === undefined ? [] : [{ place, code: 'forbidden' }];
  const locked = isReadOnly(after, place) && differs(before, after, item);
  return locked ? [{ place, code: 'readOnly' }] : [];
}

/**
 * Only what the edits carry can be refused. An edit to a question that does not apply is dropped,
 * and other answers that the edits spoil are left for their own section to mend.
 */
export function applyEdits(
  environment: Environment,
  stored: Answers,
  sent: readonly Edit[],
): EditResult {
  const before = evaluate(environment, stored);
  const misshapen = sent.flatMap(({ place, value }) => shapeProblems(place, value));
  if (misshapen.length > 0) return { evaluation: before, refusals: misshapen, changed: [] };

  const spread = sent.flatMap((edit) => spreadGroups(before, edit));
  const lastByPath = new Map(spread.map((edit) => [edit.place.path, edit]));
  const edits = [...lastByPath.values()].map((edit) => ({ ...edit, was: edit.place }));
  const carried: Carried[] = [];
  const answers = edits.reduce(
    (data: unknown, edit) => withValueAt(data, edit.place.keys, complete(before, edit, carried)),
    stored,
  );

  const after = evaluate(environment, isRecord(answers) ? answers : stored);
  const denied = carried.flatMap((item) => forbidden(before, after, item));
  const invalid = edits.flatMap(({ place, value }) =>
    value === null ? [] : problemsUnder(after, place),
  );
  return {
    evaluation: after,
    refusals: denied.length > 0 ? denied : invalid,
    changed: edits.filter((edit) => differs(before, after, edit)).map(({ place }) => place),
  };
}
