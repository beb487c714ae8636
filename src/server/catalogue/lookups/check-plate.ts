// Compares a plate with the register. It calls a provider, so it never runs inside a transaction.
import type { Product } from '#domain/product.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { isSameModel, matchRegistration } from '#domain/vehicles/index.ts';
import { platedCarOf, type PlatedCar } from '#domain/vehicles/plated-car.ts';
import { vehicleQuestionOf } from '#domain/vehicles/vehicle-question.ts';
import { sameValue } from '#foundation/data.ts';
import { ProviderUnavailable } from '#providers/provider-unavailable.ts';
import { ApiProblem, type Services, type Visit } from '#server/platform/index.ts';

/** Nothing if the plate and the car are as they were, or if staff have vouched for the pair. */
export function carToCheck(
  { definition }: Product,
  after: ProposalState,
  before?: ProposalState,
): PlatedCar | undefined {
  const car = platedCarOf(definition, after.disclosure);
  const settled = [after.vouchedCar, before && platedCarOf(definition, before.disclosure)];
  return settled.some((each) => sameValue(each, car)) ? undefined : car;
}

/** Refuses another make or model. A new car is not yet on the register, and an outage stops nothing. */
export async function checkPlate(
  { providers }: Services,
  { today, translate }: Visit,
  product: Product,
  car: PlatedCar,
  on: 'quote' | 'policy',
): Promise<void> {
  const table = vehicleQuestionOf(product)?.table;
  const registered = await providers.vehicles.findByRegistration(car.plate).catch((error) => {
    if (error instanceof ProviderUnavailable) return undefined;
    throw error;
  });
  const found = table && registered && matchRegistration(table, registered, today);
  if (!found || isSameModel(found, car)) return;
  const message = translate(on === 'quote' ? 'summary.otherCar.error' : 'changes.otherCar', {
    found: `${found.make} ${found.model}`,
    quoted: `${car.make} ${car.model}`,
  });
  const path = product.definition.settings.roles.registration;
  throw new ApiProblem(422, 'plate-mismatch', [{ path, code: 'otherCar', message }]);
}
