import type { VehicleSpecification } from '#schemas/generated/answers.ts';
import type { LookupTable } from '#schemas/generated/config.ts';
import { catalogueOf, sameName, type Model } from './catalogue.ts';
import { specifyModel, specifyTrim, trimsMadeIn, wasMadeIn } from './specification.ts';

/** Without a year, this and `listModels` cover every year. */
export function listMakes(
  table: LookupTable,
  { year }: { year?: number },
  today: string,
): string[] {
  return modelsMadeIn(table, year, today)
    .map((model) => model.make)
    .filter((make, at, makes) => !sameName(make, makes[at - 1] ?? ''));
}

export function listModels(
  table: LookupTable,
  { year, make }: { year?: number; make: string },
  today: string,
): string[] {
  return modelsMadeIn(table, year, today)
    .filter((model) => sameName(model.make, make))
    .map((model) => model.name);
}

/** The model itself, for an owner whose trim is not listed, and then its trims. */
export function listVehicles(
  table: LookupTable,
  { year, make, model: name }: { year: number; make: string; model: string },
  today: string,
): VehicleSpecification[] {
  const model = modelsMadeIn(table, year, today).find(
    (candidate) => sameName(candidate.make, make) && sameName(candidate.name, name),
  );
  const anyTrim = model && specifyModel(model, year, today);
  if (!anyTrim) return [];
  return [anyTrim, ...trimsMadeIn(model, year, today).map((trim) => specifyTrim(trim, year))];
}

function modelsMadeIn(table: LookupTable, year: number | undefined, today: string): Model[] {
  return [...catalogueOf(table).models.values()].filter((model) =>
    model.trims.some((trim) => wasMadeIn(trim, year ?? trim.rangeStartYear, today)),
  );
}
