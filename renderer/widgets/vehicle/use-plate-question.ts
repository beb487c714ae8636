import { useState } from 'react';
import { valueAt } from '#foundation/data.ts';
import { visiblePlaces } from '../../engine/collect.ts';
import { locate, type Place } from '../../engine/places.ts';
import { useDraft, useDraftValue } from '../../react/draft/context.ts';
import { setAnswer, type Draft } from '../../react/draft/draft.ts';
import type { Field } from '../../react/field.ts';
import { focusQuestion } from '../../react/focus.ts';
import { displayPlate } from '../registration/definition.ts';
import { isSameModelYear } from './definition.ts';

export interface PlateQuestion {
  /** Takes the plate away if it went with another car than this one. */
  onChosen: (car: unknown) => void;
  /** Set until it is known whether the new car has the old plate. */
  asked?: { plate: string; keep: () => void; enter: () => void };
}

function plateThatFinds({ current, root }: Draft, vehicle: Place): Place | undefined {
  return visiblePlaces(current, root).find(({ parent, question }) => {
    const input = question.input.meta?.finds;
    return input && locate(current.questionnaire, parent, { input })?.place.path === vehicle.path;
  });
}

/** A plate never stays beside another car without a word. */
export function usePlateQuestion({ place: vehicle, typed: car }: Field): PlateQuestion {
  const draft = useDraft();
  const [place] = useState(() => plateThatFinds(draft, vehicle));
  const state = useDraftValue(draft.state(place ?? vehicle));
  const [found, setFound] = useState<unknown>();
  const [taken, setTaken] = useState<string>();
  if (valueAt(car, ['vrn']) !== undefined && car !== found) setFound(car);
  if (!place || !state || state.readOnly) return { onChosen: () => undefined };

  const [savedCar, savedPlate] = [draft.saved.typed(vehicle), draft.saved.typed(place)];
  const onChosen = (chosen: unknown): void => {
    const { value: plate } = state;
    if (typeof plate !== 'string') return;
    const owner = valueAt(found, ['vrn']) === plate ? found : plate === savedPlate && savedCar;
    if (!owner || isSameModelYear(owner, chosen)) return;
    setTaken(plate);
    setAnswer(draft, place, null);
  };

  const isReplaced = Boolean(savedCar) && !isSameModelYear(savedCar, car);
  const plate = taken ?? (isReplaced ? savedPlate : undefined);
  if (!car || state.typed || typeof plate !== 'string') return { onChosen };
  return {
    onChosen,
    asked: {
      plate: displayPlate(plate, place.question.input),
      keep: () => {
        setAnswer(draft, place, plate);
        focusQuestion(vehicle);
      },
      enter: () => focusQuestion(place),
    },
  };
}
