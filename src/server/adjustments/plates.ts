import { sameValue } from '#foundation/data.ts';
import { carToCheck, checkPlate } from '#server/catalogue/index.ts';
import type { Services, Visit } from '#server/platform/index.ts';
import { versionsFrom, type OpenPolicy } from '#server/policies/index.ts';
import type { AdjustmentRow } from './tables.ts';

/** A dated change may also put its plate on the car of a later version, or its car under a later plate. */
export async function checkPlatesOfChange(
  services: Services,
  visit: Visit,
  { policy, product }: OpenPolicy,
  row: AdjustmentRow,
): Promise<void> {
  if (row.type === 'CAN') return;
  const timeline = await versionsFrom(services.db, policy, policy.inceptedAt);
  const replaced = timeline.slice(timeline.findIndex(({ number }) => number === row.fromVersion));
  const cars = [row, ...row.laterVersions].map(({ state }, at) =>
    carToCheck(product, state, replaced[at]?.state),
  );
  for (const [at, car] of cars.entries()) {
    if (car && !sameValue(car, cars[at - 1]))
      await checkPlate(services, visit, product, car, 'policy');
  }
}
