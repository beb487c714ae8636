import { findRow, searchTable, tableIn } from '#domain/lookups/index.ts';
import { listMakes, listModels, listVehicles, matchRegistration } from '#domain/vehicles/index.ts';
import { vehicleQuestionOf } from '#domain/vehicles/vehicle-question.ts';
import { compactPlate, depreciate } from '#renderer/widgets/index.ts';
import type { Address } from '#schemas/generated/answers.ts';
import type { AddressMatch } from '#schemas/generated/api.ts';
import type { LookupTable, SamplePlate } from '#schemas/generated/config.ts';
import type { Scene } from './scene.ts';

/** Stand-ins for the outside services, none of which a preview calls. */
export interface Samples {
  car(vrn: string, own?: SamplePlate[]): Parameters<typeof matchRegistration>[1] | undefined;
  searchAddresses(text: string, container?: string): AddressMatch[];
  address(id: string): Pick<Address, 'line1' | 'postalCode'> | undefined;
}

const mostEntries = 20;

/** The methods of the renderer's LookupPort, with their arguments as text. */
export function lookupsFor(
  { brand, product, environment, language }: Scene,
  samples: Samples,
): Record<string, (...args: string[]) => unknown> {
  const { today } = environment.context;
  const cars = vehicleQuestionOf(product);
  const tableOf = (name: string): LookupTable | undefined =>
    tableIn(product.tables, name, language);
  return {
    search: (name, term) => {
      const table = tableOf(name);
      return table ? searchTable(table, term, mostEntries) : [];
    },
    entry: (name, code) => {
      const table = tableOf(name);
      const row = table && findRow(table, code);
      return row && { code: row.code, text: row.text };
    },
    vehicleByRegistration: (vrn) => {
      const car = samples.car(vrn, brand.settings.samplePlates);
      if (!car || !cars) return undefined;
      return {
        ...depreciate(matchRegistration(cars.table, car, today), cars.input, today),
        vrn: compactPlate(vrn),
      };
    },
    makes: (year) => (cars ? listMakes(cars.table, { year: Number(year) }, today) : []),
    models: (year, make) =>
      cars ? listModels(cars.table, { year: Number(year), make }, today) : [],
    vehicles: (year, make, model) =>
      cars
        ? listVehicles(cars.table, { year: Number(year), make, model }, today).map((car) =>
            depreciate(car, cars.input, today),
          )
        : [],
    searchAddresses: (text, container) => samples.searchAddresses(text, container),
    address: (id) => samples.address(id),
  };
}
