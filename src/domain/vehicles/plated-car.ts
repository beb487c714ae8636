import { valueAt } from '#foundation/data.ts';
import type { ResolvedProduct } from '#schemas/generated/config.ts';
import { answerFor, textFor, type Disclosure } from '../proposal/state/disclosure.ts';

/** What the register is asked about, and what it must agree with. */
export interface PlatedCar {
  plate: string;
  make: string;
  model: string;
}

export function platedCarOf(
  { settings: { roles } }: ResolvedProduct,
  disclosure: Disclosure,
): PlatedCar | undefined {
  const plate = textFor(disclosure, roles.registration);
  const specification = valueAt(answerFor(disclosure, roles.vehicle), ['specification']);
  const [make, model] = [valueAt(specification, ['make']), valueAt(specification, ['model'])];
  return plate && typeof make === 'string' && typeof model === 'string'
    ? { plate, make, model }
    : undefined;
}
