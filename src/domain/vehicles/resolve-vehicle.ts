import type { VehicleSpecification } from '#schemas/generated/answers.ts';
import type { LookupTable } from '#schemas/generated/config.ts';
import { findRow } from '../lookups/find-row.ts';
import { catalogueOf } from './catalogue.ts';
import { specifyModel, specifyTrim, wasMadeIn } from './specification.ts';

/** The whole specification from a trim's or a model's code, if it was made in that year. */
export function resolveVehicle(
  table: LookupTable,
  vehicleCode: string,
  year: number,
  today: string,
): VehicleSpecification | undefined {
  const { trims, models } = catalogueOf(table);
  const row = findRow(table, vehicleCode);
  const trim = row && trims.get(row.code);
  if (trim) return wasMadeIn(trim, year, today) ? specifyTrim(trim, year) : undefined;

  const model = models.get(vehicleCode.toUpperCase());
  return model && specifyModel(model, year, today);
}
