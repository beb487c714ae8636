import { atom, type Atom, type Getter } from 'jotai';
import { isRecord, sameValue, withValueAt } from '#foundation/data.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { isReadOnly, isRequired, problemsAt, withdrawnOptions } from '../../engine/assess.ts';
import { visiblePlaces } from '../../engine/collect.ts';
import { evaluate } from '../../engine/evaluate.ts';
import type { Environment, Evaluation, Problem } from '../../engine/evaluation.ts';
import { isLoop, type Place } from '../../engine/places.ts';
import { shownAt } from '../../engine/words/summary.ts';
import type { Activity } from './activity.ts';
import { atomEvaluation } from './atom-evaluation.ts';
import { perPlace } from './per-place.ts';

/** All that one question needs to draw itself. */
export interface QuestionState {
  readOnly: boolean;
  required: boolean;
  typed: unknown;
  /** The normal form, when nothing is wrong with it. */
  value: unknown;
  /** Only those that show. */
  problems: readonly Problem[];
  refusal?: string;
  /** The options that other answers have taken away. */
  withdrawn: readonly string[];
  /** Of a loop. */
  entryKeys: readonly string[];
}

/** A form being filled in: the saved answers, with what the person has done on top. */
export interface Draft extends Activity {
  root: Place;
  saved: Evaluation;
  /** The answers as they stand. Reading it subscribes to nothing. */
  current: Evaluation;
  through: (get: Getter) => Evaluation;
  /** What stands in the way of submitting, whether or not it shows yet. */
  problems: (place: Place) => Atom<readonly Problem[]>;
  /** Undefined while the question is not asked. */
  state: (place: Place) => Atom<QuestionState | undefined>;
  blocked: Atom<boolean>;
  /** The questions whose errors show, in order. */
  highlighted: Atom<Place[]>;
}

/** Keeps its last value while the new one is equal, so that nothing downstream runs again. */
export function steady<Value>(read: (get: Getter) => Value): Atom<Value> {
  let last: { value: Value } | undefined;
  return atom((get) => {
    const value = read(get);
    if (!last || !sameValue(last.value, value)) last = { value };
    return last.value;
  });
}

/** With `known`, the form's own saved answers are taken from that, and not from `answers`. */
export function createDraft(
  environment: Environment,
  answers: Answers,
  root: Place,
  activity: Activity,
  known?: { base: unknown },
): Draft {
  const seen = known ? withValueAt(answers, root.keys, known.base) : answers;
  const saved = evaluate(environment, isRecord(seen) ? seen : answers);
  const through = atomEvaluation(saved, root, activity);

  const problems: Draft['problems'] = perPlace((place) =>
    steady((get) => {
      const evaluation = through(get);
      // Nobody is held up by an answer that they cannot mend.
      if (isReadOnly(evaluation, place)) return [];
      if (place.entry === undefined) return problemsAt(evaluation, place);
      if (!get(activity.opened(place))) return [];
      // An entry's own questions say best what it still needs.
      const inside = visiblePlaces(evaluation, place).slice(1);
      return inside.some((below) => get(problems(below)).length > 0)
        ? []
        : [{ code: 'unconfirmed' }];
    }),
  );

  const shown = (get: Getter, place: Place): readonly Problem[] =>
    get(activity.revealed(place)) ? get(problems(place)) : [];

  const state = perPlace((place) =>
    steady((get): QuestionState | undefined => {
      const evaluation = through(get);
      if (!evaluation.visible(place)) return undefined;
      const isField = place.question.kind === 'field';
      return {
        readOnly: isReadOnly(evaluation, place),
        required: isRequired(evaluation, place),
        typed: isField ? evaluation.typed(place) : undefined,
        value: isField && get(problems(place)).length > 0 ? undefined : shownAt(evaluation, place),
        withdrawn: withdrawnOptions(evaluation, place),
        problems: shown(get, place),
        refusal: get(activity.refusal(place)),
        entryKeys: isLoop(place) ? evaluation.entryKeys(place) : [],
      };
    }),
  );

  const asked = atom((get) => visiblePlaces(through(get), root));
  const isHighlighted = (get: Getter, place: Place): boolean =>
    shown(get, place).length > 0 || get(activity.refusal(place)) !== undefined;

  return {
    ...activity,
    root,
    saved,
    current: through(activity.store.get),
    through,
    problems,
    state,
    blocked: atom((get) => get(asked).some((place) => get(problems(place)).length > 0)),
    highlighted: atom((get) => get(asked).filter((place) => isHighlighted(get, place))),
  };
}

export function setAnswer({ store, ...draft }: Draft, place: Place, typed: unknown): void {
  store.set(draft.typed(place), typed ?? null);
  store.set(draft.notes(place), undefined);
  for (let at: Place | undefined = place; at; at = at.parent) {
    store.set(draft.refusal(at), undefined);
  }
}
