import type { ErrorObject } from 'ajv';
import { isList, isRecord } from '#foundation/data.ts';
import { notA, quoted } from '../suggest.ts';
import { regexFault } from './schemas.ts';

const typeNames: Record<string, string> = {
  string: 'text in double quotes',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
};

const patternNames: Record<string, string> = {
  '^[a-z][a-z0-9-]*$': 'a lower-case letter, then lower-case letters, digits and hyphens',
  '^[a-z][A-Za-z0-9]*$': 'a lower-case letter, then letters and digits',
  '^[A-Za-z][A-Za-z0-9_-]*$': 'a letter, then letters, digits, hyphens and underscores',
  '^#[0-9a-fA-F]{6}$': 'a colour such as "#1a2b3c"',
  '^https?://[^/]+$': 'an address with no path, such as "https://example.com"',
  '^\\d{4}-\\d{2}-\\d{2}$': 'a date such as "2027-03-31"',
  '^P[1-9]\\d*[YMD]$': 'a duration such as "P1Y", "P6M" or "P7D"',
  '^[a-z]{2}$': 'a two-letter language code such as "en"',
};

function show(data: unknown): string {
  if (isList(data)) return 'a list';
  if (typeof data === 'number') return String(data);
  return isRecord(data) ? 'an object' : JSON.stringify(data);
}

export function describeTypes(types: readonly string[], data: unknown): string {
  const names = [...new Set(types)].map((type) => typeNames[type] ?? type);
  return `This must be ${names.join(', or ')}, not ${show(data)}.`;
}

export function describeValueError({ keyword, schema, data, message }: ErrorObject): string {
  const limit = String(schema);
  const allowed = [schema].flat();
  const entries = `${limit} ${schema === 1 ? 'entry' : 'entries'}`;
  const sentences: Record<string, () => string> = {
    type: () => describeTypes(allowed.map(String), data),
    enum: () =>
      typeof data === 'string'
        ? notA(data, 'allowed here', allowed.map(String))
        : `This must be ${quoted(allowed, 'disjunction')}.`,
    const: () => `This can only be ${JSON.stringify(schema)}.`,
    pattern: () => `${show(data)} must be ${patternNames[limit] ?? `of the form ${limit}`}.`,
    format: () => regexFault(String(data)) ?? `This ${message}.`,
    minimum: () => `This must be at least ${limit}.`,
    maximum: () => `This must be at most ${limit}.`,
    exclusiveMinimum: () => `This must be more than ${limit}.`,
    minItems: () => `This list needs at least ${entries}.`,
    maxItems: () => `This list takes at most ${entries}.`,
    uniqueItems: () => 'This list has the same entry twice.',
  };
  return sentences[keyword]?.() ?? `This ${message}.`;
}
