// Requests for an operation of the OpenAPI document: ones that it should accept, and those spoilt.
import type { Chance } from '../chance.ts';
import type { Operation } from './sample-request.ts';

/** Values by the name that routes give them. A function gives a new one each time. */
export type Known = Record<string, unknown>;

export interface Parts {
  path: Record<string, unknown>;
  query: Record<string, unknown>;
  body?: unknown;
}

const huge = 'a number too large for a double';

// None of them names a host.
const awkwardText = [
  [
    '',
    ' ',
    '\n',
    '\u0000',
    'a\u0000b',
    '\ud800',
    'a\udfffb',
    '\u202e',
    '😀',
    'İß',
    'é'.repeat(300),
  ],
  ['x'.repeat(5000), '%', '%00', '\\', "'", '"', '{{', '$t(a)', '<b>', '(', '..', '.', 'a.b.0'],
  ['__proto__', 'constructor', 'toString', 'length', 'null', 'NaN', '-1', '1e999', '9'.repeat(30)],
  [
    '2027-02-29',
    '2027-13-01',
    '0000-01-01',
    '0001-01-01',
    '9999-12-31',
    '+275760-09-13',
    '0000-00',
  ],
  [
    '2027-03-28T01:30:00',
    '2027-01-01T24:00:60Z',
    '9999-12-31T23:59:59-23:59',
    '0000-01-01T00:00:00Z',
  ],
].flat();
const awkwardNumbers = [0, -1, 0.5, 1e-7, 32_768, 2 ** 31, 2 ** 53, -(2 ** 63), 1e21, 1e308, huge];
const otherTypes = [
  null,
  true,
  false,
  [],
  {},
  [null],
  [[]],
  [{}],
  { toString: 1 },
  { a: '\u0000' },
];

export function validParts(
  document: any,
  operation: Operation,
  known: Known,
  chance: Chance,
): Parts {
  const given = (name: string) => (typeof known[name] === 'function' ? known[name]() : known[name]);
  const fields = (properties: object, required: string[] = []) =>
    Object.fromEntries(
      Object.entries(properties)
        .filter(([name]) => required.includes(name) || !chance.oneIn(name in known ? 5 : 2))
        .map(([name, schema]) => [name, name in known ? given(name) : generate(schema)])
        .filter(([, value]) => value !== undefined),
    );
  function generate(schema: any): unknown {
    if (schema.$ref) return generate(document.components.schemas[schema.$ref.split('/').at(-1)]);
    if (schema.enum) return chance.pick(schema.enum);
    const { type, minimum = 0, maximum = minimum + 100, minItems = 0 } = schema;
    const kind = chance.pick([type].flat());
    if (kind === 'object') return fields(schema.properties ?? {}, schema.required);
    if (kind === 'array')
      return Array.from({ length: chance.between(minItems, 2) }, () => generate(schema.items));
    if (kind === 'integer' || kind === 'number')
      return chance.pick([minimum, maximum, chance.between(minimum, maximum)]);
    if (kind === 'boolean') return chance.oneIn(2);
    if (kind === 'null') return undefined;
    return 'x'.repeat(chance.pick([schema.minLength || 1, schema.maxLength ?? 20]));
  }
  const parameters = (place: string) => {
    const here = (operation.parameters ?? []).filter((each) => each.in === place);
    const required = here.filter((each) => each.required).map(({ name }) => name);
    return fields(Object.fromEntries(here.map(({ name, schema }) => [name, schema])), required);
  };
  const schema = operation.requestBody?.content['application/json']?.schema;
  const body = 'body' in known ? given('body') : schema && generate(schema);
  return structuredClone({ path: parameters('path'), query: parameters('query'), body });
}

function placesUnder(holder: any, key: string): [any, string][] {
  const value = holder[key];
  const keys = value && typeof value === 'object' ? Object.keys(value) : [];
  return value === undefined
    ? []
    : [[holder, key], ...keys.flatMap((each) => placesUnder(value, each))];
}

/** Every value in the request, as its holder and its key. */
export const placesIn = (parts: Parts) => [
  ...placesUnder(parts, 'path').slice(1),
  ...placesUnder(parts, 'query').slice(1),
  ...placesUnder(parts, 'body'),
];

/** Mostly with a value of the right type, since a wrong one seldom gets past the schema. */
export function spoil(parts: Parts, chance: Chance) {
  const places = placesIn(parts);
  if (places.length === 0) return;
  const [holder, key] = chance.pick(places);
  const old = holder[key];
  const anything = () =>
    structuredClone(chance.pick(chance.pick<unknown[]>([awkwardText, awkwardNumbers, otherTypes])));
  const text = chance.pick(chance.oneIn(3) ? ['\u0000', '\ud800'] : awkwardText);
  if (chance.oneIn(5)) holder[key] = chance.oneIn(4) ? undefined : anything();
  else if (typeof old === 'string') holder[key] = chance.oneIn(3) ? old + text : text;
  else if (typeof old === 'number') holder[key] = chance.pick(awkwardNumbers);
  else if (Array.isArray(old)) old.push(...(chance.oneIn(2) ? old : [anything()]));
  else if (old && typeof old === 'object') holder[key] = { ...old, [text]: anything() };
  else holder[key] = anything();
}

export const jsonOf = (value: unknown) => JSON.stringify(value)?.replaceAll(`"${huge}"`, '1e999');

/** Half of a surrogate pair has no UTF-8, so it is sent as the bytes that a careless client would. */
const escaped = (value: unknown) =>
  (typeof value === 'string' ? value : (jsonOf(value) ?? '')).replaceAll(/[^]/gu, (character) =>
    /\p{Cs}/u.test(character) ? '%ED%A0%80' : encodeURIComponent(character),
  );

export function urlOf({ path }: Operation, parts: Parts) {
  const query = Object.entries(parts.query).flatMap(([name, value]) =>
    [value ?? []].flat().map((each) => `${name}=${escaped(each)}`),
  );
  return `${path.replaceAll(/\{(\w+)\}/g, (_, name) => escaped(parts.path[name]))}?${query.join('&')}`;
}
