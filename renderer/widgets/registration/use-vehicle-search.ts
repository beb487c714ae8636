import { useRef, useState } from 'react';
import { valueAt } from '#foundation/data.ts';
import type { VehicleSpecification } from '#schemas/generated/answers.ts';
import { locate, type Place } from '../../engine/places.ts';
import { useRequest, type Request } from '../../react/controls/use-request.ts';
import { useDraft, useDraftValue } from '../../react/draft/context.ts';
import { setAnswer } from '../../react/draft/draft.ts';
import type { Field } from '../../react/field.ts';
import { focusQuestion } from '../../react/focus.ts';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { isSameModelYear } from '../vehicle/definition.ts';
import { compactPlate } from './definition.ts';

export interface VehicleSearch {
  /** The question that a search fills. */
  vehicle: Place;
  status: Request['status'];
  /** Set once the plate in the box has been looked up. */
  reply?: { found?: VehicleSpecification };
  /** The saved car, while a new plate leaves it in doubt. */
  previous?: { specification: unknown; keep: () => void };
  find: () => void;
  onType: (text: string) => void;
}

/** Undefined when the registration finds no vehicle question that can be changed. */
export function useVehicleSearch(field: Field): VehicleSearch | undefined {
  const { environment, lookups } = useRenderer();
  const draft = useDraft();
  const request = useRequest();
  const [reply, setReply] = useState<VehicleSearch['reply']>();
  const setAside = useRef<unknown>(undefined);
  const { place, input, value: vrn } = field;
  const { finds } = input.meta ?? {};
  const vehicle = finds
    ? locate(environment.questionnaire, place.parent, { input: finds })?.place
    : undefined;
  const state = useDraftValue(draft.state(vehicle ?? place));
  if (!vehicle || !state || state.readOnly) return undefined;

  const find = (): void => {
    if (typeof vrn !== 'string') return field.revealErrors(true);
    setReply(undefined);
    request.send(
      () => lookups.vehicleByRegistration(vrn),
      (found) => {
        setReply({ found });
        if (found?.insuranceGroup === undefined) return;
        setAnswer(draft, vehicle, { specification: found, regLookup: true, vrn });
      },
    );
  };

  const [savedCar, savedPlate] = [draft.saved.typed(vehicle), draft.saved.typed(place)];
  const plateOf = (car: unknown): unknown =>
    valueAt(car, ['vrn']) ?? (car && isSameModelYear(car, savedCar) ? savedPlate : undefined);

  // A car that went with one plate never stays beside another. It returns if its plate is typed back.
  const onType = (text: string): void => {
    request.cancel();
    setReply(undefined);
    const plate = compactPlate(text);
    const current = draft.current.typed(vehicle);
    if (!current) {
      const own = [setAside.current, savedCar].find((car) => plateOf(car) === plate);
      if (own) setAnswer(draft, vehicle, own);
    } else if ((plateOf(current) ?? plate) !== plate) {
      setAside.current = current;
      setAnswer(draft, vehicle, null);
      draft.store.set(draft.revealed(vehicle), false);
    }
  };

  const specification = valueAt(savedCar, ['specification']);
  const isInDoubt =
    specification !== undefined && !state.typed && savedPlate !== undefined && vrn !== savedPlate;
  const keep = (): void => {
    setAnswer(draft, vehicle, { specification, regLookup: false });
    focusQuestion(place);
  };
  const previous = isInDoubt ? { specification, keep } : undefined;
  return { vehicle, status: request.status, reply, previous, find, onType };
}
