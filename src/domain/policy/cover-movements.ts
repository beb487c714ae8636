// When each vehicle goes on and off cover, and what to say when that differs from what was said.
import { kept } from '#foundation/memo.ts';

export interface Vehicle {
  registration: string;
  make: string;
  model: string;
}

export type Reason =
  | 'start'
  | 'change'
  | 'renewal'
  | 'cancelled'
  | 'expired'
  | 'voided'
  | 'not-taken-up'
  | 'correction';

/** It holds from its instant on, in place of whatever was said of that vehicle for later. */
export interface Movement extends Vehicle {
  effectiveAt: Date;
  isOn: boolean;
  reason: Reason;
}

/** From an instant, this vehicle is the one that is covered. With none, cover is over. */
export interface Step {
  effectiveAt: Date;
  vehicle?: Vehicle;
  reason: Reason;
}

const keyOf = ({ registration, make, model }: Vehicle): string =>
  JSON.stringify([registration, make, model]);

/**
 * What the movements come to for each vehicle: on, off, on and so forth, each later than the last.
 * One that is taken off and put straight back, as at a renewal, has not moved.
 */
function byVehicle(movements: readonly Movement[]): Map<string, Movement[]> {
  const standing = new Map<string, Movement[]>();
  for (const movement of movements) {
    const own = kept(standing, keyOf(movement), (): Movement[] => []);
    own.length = own.filter(({ effectiveAt }) => effectiveAt < movement.effectiveAt).length;
    if (movement.isOn !== (own.at(-1)?.isOn ?? false)) own.push(movement);
  }
  return standing;
}

function movementsIn(steps: readonly Step[]): Movement[] {
  return steps.flatMap(({ effectiveAt, vehicle, reason }, at) => {
    const before = steps[at - 1]?.vehicle;
    return [
      ...(before ? [{ ...before, effectiveAt, reason, isOn: false }] : []),
      ...(vehicle ? [{ ...vehicle, effectiveAt, reason, isOn: true }] : []),
    ];
  });
}

const inOrder = (a: Movement, b: Movement): number =>
  Number(a.effectiveAt) - Number(b.effectiveAt) || Number(a.isOn) - Number(b.isOn);

/** The fewest movements that, read after those already `told`, give the cover of these steps. */
export function movementsToTell(told: readonly Movement[], steps: readonly Step[]): Movement[] {
  const [said, due] = [byVehicle(told), byVehicle(movementsIn(steps))];
  const end = steps.find(({ vehicle }) => !vehicle);
  const takenBack: Movement[] = [];
  const added: Movement[] = [];
  for (const key of new Set([...said.keys(), ...due.keys()])) {
    const [was, is] = [said.get(key) ?? [], due.get(key) ?? []];
    let agreed = 0;
    while (was[agreed] && Number(was[agreed]?.effectiveAt) === Number(is[agreed]?.effectiveAt))
      agreed += 1;
    const [wrong, right] = [was[agreed], is[agreed]];
    if (wrong && !(right && right.effectiveAt < wrong.effectiveAt)) {
      const { registration, make, model, effectiveAt, isOn } = wrong;
      const reason = end && isOn && end.effectiveAt <= effectiveAt ? end.reason : 'correction';
      takenBack.push({ registration, make, model, effectiveAt, isOn: !isOn, reason });
    }
    added.push(...is.slice(agreed));
  }
  return [...takenBack.toSorted(inOrder), ...added.toSorted(inOrder)];
}
