// A guess at an answer, for each widget. The engine judges it, and a bad one is drawn again.
import { catalogueOf, modelCode } from '#domain/vehicles/catalogue.ts';
import { addDays, daysBetween, partsOf, type LocalDate } from '#foundation/calendar.ts';
import { dateRange } from '#renderer/engine/index.ts';
import { examples, takesDecimals, type WidgetType } from '#renderer/widgets/index.ts';
import type { Input, LookupTable } from '#schemas/generated/config.ts';
import { offeredBy } from '../conditions/options.ts';
import { sampleFile, stepOf, timesStep } from '../conditions/samples.ts';
import { valuesNamedBy } from '../json-schema/named-values.ts';
import type { Random } from './random.ts';
import type { Notes } from './survey.ts';

export interface Guessing extends Notes {
  input: Input;
  random: Random;
  today: LocalDate;
  tables: ReadonlyMap<string, LookupTable>;
  /** Earlier guesses were refused, so this is one of the values that the schema names. */
  insists?: boolean;
}

const daysIn = { years: 365.25, months: 30.44, days: 1 };

function guessNumber({ input: { schema = {} }, tests, random }: Guessing): number {
  const least = typeof schema.minimum === 'number' ? schema.minimum : 0;
  const most = typeof schema.maximum === 'number' ? schema.maximum : least + 1000;
  const limit = random.pick(tests.flatMap(({ values }) => values));
  if (typeof limit === 'number' && random.chance(0.9)) {
    const spread = random.chance(0.3) ? 1 : Math.ceil(limit / 2);
    return Math.round(limit) + random.between(-spread, spread);
  }
  // Small amounts are as likely as large ones, however wide the range.
  const digits = random.between(1, String(most - least).length);
  return random.between(least, Math.min(most, least + 10 ** digits));
}

function guessDecimal(guessing: Guessing): number {
  const { input, tests, random } = guessing;
  const step = stepOf(input);
  const limit = random.pick(tests.flatMap(({ values }) => values));
  const near =
    typeof limit === 'number' && random.chance(0.3)
      ? limit + random.between(-1, 1) * step
      : guessNumber(guessing) + random.between(-99, 99) / 100;
  return timesStep(Math.round(near / step), step);
}

function guessTicks({ input, random }: Guessing): unknown[] {
  const options = offeredBy(input);
  const first = random.pick(options);
  const isAlone = (option: unknown): boolean =>
    input.meta?.exclusive?.some((each) => each === option) === true;
  return options.filter(
    (option) => option === first || (!isAlone(first) && !isAlone(option) && random.chance(0.3)),
  );
}

function guessDate({ input, tests, random, today }: Guessing): LocalDate {
  const { earliest, latest } = dateRange(input.validation, today);
  const from = earliest === undefined ? -Infinity : daysBetween(today, earliest);
  const to = latest === undefined ? Infinity : daysBetween(today, latest);
  const { values = [], unit } = random.pick(tests) ?? {};
  const limit = random.pick(values);
  if (typeof limit === 'string' && /^\d{4}-/.test(limit)) {
    return addDays(limit, random.between(-40, 40));
  }
  if (typeof limit === 'number' && unit) {
    const spread = random.chance(0.5) ? 1 : 5;
    const span = (count: number): number => Math.round(count * daysIn[unit]);
    const offset = -random.between(span(limit - spread), span(limit + 1 + spread));
    if (offset >= from && offset <= to) return addDays(today, offset);
  }
  const last = Number.isFinite(to) ? to : Math.max(0, from + 30);
  return addDays(today, random.between(Number.isFinite(from) ? from : last - 3650, last));
}

function guessCode({ input, tests, tables, random }: Guessing): unknown {
  const tested = random.chance(0.2) ? random.pick(random.pick(tests)?.values ?? []) : undefined;
  return tested ?? random.pick(tables.get(input.meta?.table ?? '')?.rows ?? [])?.code;
}

/** A table that is looked up from a postcode is keyed by its area, district or sector. */
function guessPostcode({ tests, tables, random }: Guessing): string {
  const { table = '', values = [] } = random.pick(tests) ?? {};
  const start = String(
    random.pick(tables.get(table)?.rows ?? [])?.code ?? random.pick(values) ?? 'M',
  );
  const [outward, inward] = start.split(/\s+/);
  if (inward !== undefined) return `${outward} ${inward}${'1AA'.slice(inward.length)}`;
  return /^[A-Z]{1,2}\d/.test(start) ? `${start} 1AA` : `${start.length > 2 ? 'M' : start}1 1AA`;
}

function guessVehicle({ input, tests, tables, random, today }: Guessing): unknown {
  const table = tables.get(input.meta?.table ?? '');
  const trims = table && catalogueOf(table).trims;
  const tested = String(random.pick(random.pick(tests)?.values ?? []));
  const trim = trims?.get(tested) ?? random.pick([...(trims?.values() ?? [])]);
  if (!trim) return undefined;
  // Without its trim, less is known of a car and more is asked.
  const vehicleCode = random.chance(0.15) ? modelCode(trim.make, trim.model) : trim.vehicleCode;
  const year = random.between(trim.rangeStartYear, trim.rangeEndYear ?? partsOf(today).year);
  return { specification: { vehicleCode, year } };
}

function guessFromExamples(type: WidgetType, { input, samples, tests, random }: Guessing): unknown {
  const stock = Object.values(examples[type]).map(({ answer }) => answer);
  const masked = input.meta?.mask?.replaceAll('9', '1').replace(/[a*]/g, 'A');
  const { minLength = 1 } = input.schema ?? {};
  const padded = type === 'text' ? ['A', '1'].map((each) => each.repeat(Number(minLength))) : [];
  const tested = tests.flatMap(({ values }) => values);
  return masked ?? random.pick([...samples, ...tested, ...stock, ...padded, ...offeredBy(input)]);
}

const guessOption = ({ input, random }: Guessing): unknown => random.pick(offeredBy(input));
const guessYes = ({ random }: Guessing): boolean => random.chance(0.3);

const guesses: Partial<Record<WidgetType, (guessing: Guessing) => unknown>> = {
  address: (guessing) => ({ line1: '1 Sample Street', postalCode: guessPostcode(guessing) }),
  cascadingChoice: guessOption,
  checkbox: guessYes,
  choice: guessOption,
  codeLookup: guessCode,
  date: guessDate,
  dateTime: (guessing) => `${guessDate(guessing)}T12:00`,
  file: ({ input }) => sampleFile(input),
  monthYear: (guessing) =>
    guessDate({ ...guessing, tests: guessing.random.chance(0.5) ? guessing.tests : [] }).slice(
      0,
      'yyyy-MM'.length,
    ),
  multiChoice: guessTicks,
  number: (guessing) =>
    takesDecimals(guessing.input) ? guessDecimal(guessing) : guessNumber(guessing),
  postcode: guessPostcode,
  startDate: guessDate,
  typeAhead: guessCode,
  vehicle: guessVehicle,
  yesNo: guessYes,
};

/** A widget with no guess of its own is answered from its examples. */
export function guessAnswer(type: WidgetType, guessing: Guessing): unknown {
  const named = guessing.insists ? guessing.random.pick(valuesNamedBy(guessing.input)) : undefined;
  if (named !== undefined) return named;
  const guess = guesses[type];
  return guess ? guess(guessing) : guessFromExamples(type, guessing);
}
