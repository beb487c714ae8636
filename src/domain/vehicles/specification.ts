import type { VehicleSpecification } from '#schemas/generated/answers.ts';
import type { Model } from './catalogue.ts';
import type { Trim } from './read-trim.ts';

/** A trim with no last year is made up to the present one. */
export function wasMadeIn(trim: Trim, year: number, today: string): boolean {
  const lastYear = Math.min(trim.rangeEndYear ?? Infinity, yearOf(today));
  return Number.isInteger(year) && year >= trim.rangeStartYear && year <= lastYear;
}

export function trimsMadeIn(model: Model, year: number, today: string): Trim[] {
  return model.trims.filter((trim) => wasMadeIn(trim, year, today));
}

/** The catalogue knows only the years of a range, so its dates take in the whole of each. */
function rangeOf({ rangeStartYear, rangeEndYear }: Trim): Partial<VehicleSpecification> {
  return {
    rangeStartYear,
    startDate: `${rangeStartYear}-01-01`,
    ...(rangeEndYear !== undefined && { rangeEndYear, endDate: `${rangeEndYear}-12-31` }),
  };
}

/** Its `value` is the price when new. */
export function specifyTrim(trim: Trim, year: number): VehicleSpecification {
  return { ...trim, ...rangeOf(trim), year };
}

/**
 * What is known of a car whose trim is not: whatever that year's trims agree on. It takes their
 * highest group, so that not choosing is never cheaper, and no value, so that the form asks.
 */
export function specifyModel(
  model: Model,
  year: number,
  today: string,
): VehicleSpecification | undefined {
  const trims = trimsMadeIn(model, year, today);
  const [first] = trims;
  if (!first) return undefined;

  const { trim: _trim, value: _value, rangeStartYear, rangeEndYear, ...attributes } = first;
  const agreed = Object.entries(attributes).filter(([name, value]) =>
    trims.every((trim: Record<string, unknown>) => trim[name] === value),
  );
  // The two years go together, because a start without an end reads as "to the present".
  const sameRange = trims.every(
    (trim) => trim.rangeStartYear === rangeStartYear && trim.rangeEndYear === rangeEndYear,
  );
  const groups = trims.flatMap((trim) => trim.insuranceGroup ?? []);

  return {
    ...Object.fromEntries(agreed),
    vehicleCode: model.code,
    year,
    make: model.make,
    model: model.name,
    ...(sameRange && rangeOf(first)),
    ...(groups.length > 0 && { insuranceGroup: Math.max(...groups) }),
  };
}

function yearOf(date: string): number {
  return Number(date.slice(0, 4));
}
