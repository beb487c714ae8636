import { isRecord, valueAt } from '#foundation/data.ts';
import addressSchema from '#schemas/answers/address.json' with { type: 'json' };
import type { Answers } from '#schemas/generated/config.ts';
import type { Problem, Reading } from '../../engine/evaluation.ts';
import { accept, blank, refuse, type WidgetDefinition } from '../definition.ts';
import { readPostcode } from '../postcode/definition.ts';
import { acceptPlain, readText, summariseText } from '../typed-text.ts';

/** In the order that they are written. */
export const addressLines = [
  'company',
  'department',
  'line1',
  'line2',
  'line3',
  'line4',
  'line5',
  'city',
  'postalCode',
] as const;

export type AddressLine = (typeof addressLines)[number];

export const country = { countryName: 'United Kingdom', countryIso2: 'GB', countryIso3: 'GBR' };

const requiredLines: readonly AddressLine[] = ['line1', 'postalCode'];
const limit = addressSchema.properties.line1.maxLength;

function readLine(typed: Answers, line: AddressLine): Reading {
  const text = typed[line] ?? '';
  if (line === 'postalCode') return readPostcode(text);
  return readText(text, (value) =>
    value.length > limit ? refuse('tooLong', { limit }) : acceptPlain(value),
  );
}

function isAbroad({ countryIso2, countryIso3 }: Answers): boolean {
  return (
    (countryIso2 || country.countryIso2) !== country.countryIso2 ||
    (countryIso3 || country.countryIso3) !== country.countryIso3
  );
}

export const address: WidgetDefinition = {
  read: (typed) => {
    if (!isRecord(typed)) return refuse('invalid');
    const lines: Record<string, string> = {};
    const problems: Problem[] = [];
    for (const part of addressLines) {
      const { value, problems: faults } = readLine(typed, part);
      if (typeof value === 'string') lines[part] = value;
      else if (faults.length > 0) problems.push(...faults.map((fault) => ({ ...fault, part })));
      else if (requiredLines.includes(part)) problems.push({ code: 'required', part });
    }
    const isEmpty = Object.keys(lines).length === 0;
    if (isEmpty && problems.every(({ code }) => code === 'required')) {
      // Blank boxes are an address begun, and their errors belong beside them.
      return Object.keys(typed).length === 0 ? blank : { problems };
    }
    if (problems.length > 0) return { problems, ...(!isEmpty && { value: lines }) };
    if (isAbroad(typed)) return refuse('notUk');
    return accept({ ...lines, ...country, label: Object.values(lines).join(', ') });
  },
  summarise: (value) => summariseText(valueAt(value, ['label'])),
  errors: ['invalid', 'tooLong', 'required', 'notUk'],
  settings: { override: 'optional' },
  identity: ['label'],
  parts: Object.keys(addressSchema.properties),
};
