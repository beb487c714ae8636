// Values worth trying for the widgets that hold neither a number nor a date.
import type { BrandDraft } from '#config/draft.ts';
import { catalogueOf } from '#domain/vehicles/index.ts';
import { partsOf } from '#foundation/calendar.ts';
import { examples } from '#renderer/widgets/index.ts';
import type { Input, LookupTable } from '#schemas/generated/config.ts';
import { offeredBy } from '../conditions/options.ts';
import { sampleFile } from '../conditions/samples.ts';
import { valuesNamedBy } from '../json-schema/named-values.ts';
import type { Landmarks } from './landmarks.ts';
import { postcodesStarting } from './tables/postcode-keys.ts';

export interface Pool {
  values: unknown[];
  /** It holds every answer that there is. */
  whole: boolean;
}

const mostCars = 20_000;

/** Each trim, and each model without its trim, in each year that it was made: the newest first. */
function cars(table: LookupTable, today: string): Pool {
  const thisYear = partsOf(today).year;
  const all = [...catalogueOf(table).models.values()].flatMap(({ code, trims }) => {
    const made = trims.flatMap(({ vehicleCode, rangeStartYear, rangeEndYear = thisYear }) => {
      const length = Math.max(0, rangeEndYear - rangeStartYear + 1);
      return Array.from({ length }, (_, age) => ({ vehicleCode, year: rangeEndYear - age }));
    });
    const years = [...new Set(made.map(({ year }) => year))];
    return [...made, ...years.map((year) => ({ vehicleCode: code, year }))];
  });
  const stride = Math.ceil(all.length / mostCars);
  const values = all
    .filter((_, at) => at % stride === 0)
    .map((specification) => ({ specification }));
  return { values, whole: stride <= 1 };
}

function postcodes(hints: readonly string[]): string[] {
  return ['M1 1AE', 'LS1 4AP', ...hints.flatMap(postcodesStarting)];
}

export function poolOf(
  input: Input,
  { marks }: Landmarks,
  { tables }: BrandDraft,
  today: string,
): Pool {
  const { type, meta = {} } = input;
  const hintsOf = (part: string): string[] =>
    (marks.get(part) ?? []).flatMap(({ hints }) => hints.map(String));
  const table = tables.get(meta.table ?? '');
  if (type === 'yesNo' || type === 'checkbox') return { values: [false, true], whole: true };
  if (offeredBy(input).length > 0) return { values: offeredBy(input), whole: true };
  if (table && type === 'vehicle') {
    const { values, whole } = cars(table, today);
    const found = (car: unknown): unknown =>
      Object.assign({ regLookup: true, vrn: 'AB12CDE' }, car);
    return { values: marks.has('regLookup') ? [...values, ...values.map(found)] : values, whole };
  }
  if (table) return { values: table.rows.map(({ code }) => code), whole: true };
  if (type === 'file') return { values: [sampleFile(input)], whole: true };
  if (type === 'postcode') return { values: postcodes(hintsOf('')), whole: false };
  if (type === 'address') {
    const plain = { line1: '1 High Street', postalCode: 'M1 1AE' };
    const values = [...new Set(['postalCode', ...marks.keys()])].flatMap((part) =>
      (part === 'postalCode' ? postcodes(hintsOf(part)) : [...hintsOf(part), 'Other']).map(
        (text) => ({ ...plain, [part]: text }),
      ),
    );
    return { values, whole: false };
  }
  const masked = meta.mask?.replace(/[a*]/g, 'A') ?? [];
  const samples = ['Sample', 'Other', 'sam@example.com', '07700900123', 'AB12CDE', '12345678'];
  const own = type === 'group' || type === 'loop' ? [] : Object.values(examples[type]);
  const hints = [...hintsOf(''), ...valuesNamedBy(input)];
  const values = [...samples.concat(masked), ...hints, ...own.map(({ answer }) => answer)];
  return { values, whole: false };
}
