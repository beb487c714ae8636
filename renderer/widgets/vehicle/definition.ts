import { isRecord, isScalar, valueAt } from '#foundation/data.ts';
import vehicleSchema from '#schemas/answers/vehicle.json' with { type: 'json' };
import type { Input } from '#schemas/generated/config.ts';
import { accept, refuse, type WidgetDefinition } from '../definition.ts';
import { depreciate } from './depreciate.ts';

export function earliestYearOf(input: Input): number {
  return input.meta?.earliestYear ?? 1940;
}

/** Such as "2022 Volvo XC40 B4 Plus". */
export function describeVehicle(specification: unknown): string {
  const words = ['year', 'make', 'model', 'trim'].map((key) => valueAt(specification, [key]));
  return words.filter(isScalar).join(' ');
}

/** Of two answers. Another trim may be only a correction. */
export function isSameModelYear(one: unknown, other: unknown): boolean {
  return ['year', 'make', 'model'].every(
    (key) => valueAt(one, ['specification', key]) === valueAt(other, ['specification', key]),
  );
}

/** Only the code and the year are believed. The rest is read again from the catalogue. */
export const vehicle: WidgetDefinition = {
  read: (typed, { input, references }) => {
    if (!isRecord(typed) || !isRecord(typed.specification)) return refuse('invalid');
    const { vehicleCode, year } = typed.specification;
    if (typeof vehicleCode !== 'string' || typeof year !== 'number') return refuse('invalid');
    const listed = references?.vehicle(input.meta?.table ?? '', vehicleCode, year);
    const specification = references
      ? listed && depreciate(listed, input, references.valuedOn)
      : typed.specification;
    if (!specification || year < earliestYearOf(input)) return refuse('unknownCode');
    if (specification.insuranceGroup === undefined) return refuse('noInsuranceGroup');
    const { regLookup, vrn } = typed;
    const foundByPlate = regLookup === true && typeof vrn === 'string' && /^\w{2,10}$/.test(vrn);
    return accept({ specification, regLookup: foundByPlate, ...(foundByPlate && { vrn }) });
  },
  summarise: (value) => describeVehicle(valueAt(value, ['specification'])),
  errors: ['invalid', 'unknownCode', 'noInsuranceGroup'],
  settings: { table: 'required', earliestYear: 'optional', percentKept: 'optional' },
  identity: ['specification', 'vehicleCode'],
  parts: [
    'regLookup',
    ...Object.keys(vehicleSchema.definitions.VehicleSpecification.properties).map(
      (key) => `specification.${key}`,
    ),
  ],
};
