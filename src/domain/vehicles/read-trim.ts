import type { VehicleSpecification } from '#schemas/generated/answers.ts';
import type { LookupRow } from '#schemas/generated/config.ts';
import { readCell } from '../lookups/read-cell.ts';

/** A row of the catalogue: a specification for any year of its range, with its value when new. */
export type Trim = Omit<VehicleSpecification, 'year'> & { trim: string; rangeStartYear: number };

const textColumns = [
  'primaryFuel',
  'secondaryFuel',
  'electricVehicleType',
  'bodyStyle',
  'transmission',
  'driveTrain',
  'engineLabel',
  'aspirationType',
] as const;

const numberColumns = [
  'rangeStartYear',
  'rangeEndYear',
  'engineCapacity',
  'enginePower',
  'numberOfSeats',
  'grossWeight',
  'insuranceGroup',
  'value',
] as const;

// As a spreadsheet writes one: 36500, 36500.0 or £36,500.00. Not 36.500, which could be either.
const wholeNumber = /^£?\s*(\d+|\d{1,3}(?:[,\s]\d{3})+)(?:\.00?)?$/;

const answers = new Map(Object.entries({ yes: true, true: true, no: false, false: false }));

/** A row with a fault gives no trim: half a specification would be priced as if it were whole. */
export function readTrim(row: LookupRow): { trim?: Trim; faults: string[] } {
  const details: Partial<VehicleSpecification> = {};
  const faults = ['make', 'model', 'trim', 'rangeStartYear']
    .filter((column) => !readCell(row, column))
    .map((column) => `${column} is empty.`);

  for (const column of textColumns) {
    const cell = readCell(row, column);
    if (cell) details[column] = cell;
  }
  for (const column of numberColumns) {
    const cell = readCell(row, column);
    const digits = cell?.match(wholeNumber)?.[1];
    if (digits) details[column] = Number(digits.replace(/\D/g, ''));
    else if (cell) faults.push(`${column} is "${cell}", which is not a whole number.`);
  }

  const steering = readCell(row, 'steering')?.toUpperCase();
  if (steering === 'RHD' || steering === 'LHD') details.steering = steering;
  else if (steering) faults.push(`steering is "${steering}". Write RHD or LHD, or leave it empty.`);

  const imported = readCell(row, 'imported');
  const isImported = imported ? answers.get(imported.toLowerCase()) : steering === 'LHD';
  if (isImported === undefined)
    faults.push(`imported is "${imported}". Write yes or no, or leave it empty.`);
  else details.imported = isImported;

  const { engineCapacity } = details;
  if (engineCapacity)
    details.engineLabel ??= `${(Math.round(engineCapacity / 100) / 10).toFixed(1)}L`;

  const { rangeStartYear, rangeEndYear } = details;
  if ((rangeEndYear ?? Infinity) < (rangeStartYear ?? 0)) {
    faults.push('rangeEndYear is before rangeStartYear.');
  }

  const [make, model, trim] = ['make', 'model', 'trim'].map((column) => readCell(row, column));
  if (!make || !model || !trim || rangeStartYear === undefined || faults.length > 0) {
    return { faults };
  }
  return { trim: { vehicleCode: row.code, make, model, trim, ...details, rangeStartYear }, faults };
}
