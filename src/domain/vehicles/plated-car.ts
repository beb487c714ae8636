import { valueAt } from '#foundation/data.ts';
import type { ResolvedProduct } from '#schemas/generated/config.ts';
import type { Vehicle } from '../policy/cover-movements.ts';
import { answerFor, textFor, type Disclosure } from '../proposal/state/disclosure.ts';

/** What the register is asked about, and what it must agree with. */
export interface PlatedCar {
  plate: string;
  make: string;
  model: string;
}

/** Whatever is not known is empty. */
export function vehicleOf(
  { settings: { roles } }: ResolvedProduct,
  disclosure: Disclosure,
): Vehicle {
  const specification = valueAt(answerFor(disclosure, roles.vehicle), ['specification']);
  const part = (name: string): string => {
    const value = valueAt(specification, [name]);
    return typeof value === 'string' ? value : '';
  };
  const registration = textFor(disclosure, roles.registration) ?? '';
  return { registration, make: part('make'), model: part('model') };
}

export function platedCarOf(
  product: ResolvedProduct,
  disclosure: Disclosure,
): PlatedCar | undefined {
  const { registration: plate, make, model } = vehicleOf(product, disclosure);
  return plate && make && model ? { plate, make, model } : undefined;
}
