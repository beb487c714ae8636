import { atom, type Atom, type Getter } from 'jotai';
import { decideApplies, decideVisible, takeReading } from '../../engine/assess.ts';
import type { Evaluation } from '../../engine/evaluation.ts';
import type { Place } from '../../engine/places.ts';
import type { Activity } from './activity.ts';
import { perPlace } from './per-place.ts';

/**
 * The engine's `Evaluation` over atoms. Whatever reads it through an atom's getter depends on
 * exactly the answers that the engine looked at, and is worked out again only when they change.
 */
export function atomEvaluation(
  saved: Evaluation,
  root: Place,
  activity: Activity,
): (get: Getter) => Evaluation {
  const { questionnaire, validators, context, references } = saved;

  const startingValue = (place: Place): unknown => {
    const value = saved.typed(place);
    const isOffered = value === undefined && place.path.startsWith(`${root.path}.`);
    return isOffered ? place.question.input.default : value;
  };

  const startingKeys = (loop: Place): readonly string[] => {
    const keys = saved.entryKeys(loop);
    const editing = loop.path === root.parent?.path ? root.entry : undefined;
    return editing === undefined || keys.includes(editing) ? keys : [...keys, editing];
  };

  const derived = <Value>(
    work: (evaluation: Evaluation, place: Place) => Value,
  ): ((place: Place) => Atom<Value>) =>
    perPlace((place) => atom((get) => work(through(get), place)));

  const applies = derived(decideApplies);
  const visible = derived(decideVisible);
  const reading = derived(takeReading);

  function through(get: Getter): Evaluation {
    return {
      questionnaire,
      validators,
      context,
      references,
      typed: (place) => {
        const typed = get(activity.typed(place));
        return typed === undefined ? startingValue(place) : typed;
      },
      entryKeys: (loop) => get(activity.entryKeys(loop)) ?? startingKeys(loop),
      applies: (place) => get(applies(place)),
      visible: (place) => get(visible(place)),
      reading: (place) => get(reading(place)),
    };
  }

  return through;
}
