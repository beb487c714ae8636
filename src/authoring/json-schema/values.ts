// The schema of one answer as a partner sends it. What the server fills in is not required.
import { RE2JS } from 're2js';
import { isList, isScalar } from '#foundation/data.ts';
import { storedSchemaOf, type Question } from '#renderer/engine/index.ts';
import { takesDecimals, type WidgetType } from '#renderer/widgets/index.ts';
import address from '#schemas/answers/address.json' with { type: 'json' };
import lookupEntry from '#schemas/answers/lookup-entry.json' with { type: 'json' };
import vehicle from '#schemas/answers/vehicle.json' with { type: 'json' };
import type { Input, LookupTable } from '#schemas/generated/config.ts';
import { offeredBy } from '../conditions/options.ts';

export type JsonSchema = Record<string, unknown>;

/** A longer table is searched through the API, not listed. */
const mostCodes = 1000;

// Patterns rather than formats, which a validator may ignore or refuse.
const month = '[12]\\d{3}-(0[1-9]|1[0-2])';
const day = `${month}-(0[1-9]|[12]\\d|3[01])`;
const text = (pattern: string): JsonSchema => ({ type: 'string', pattern });
const postcode = text('^[A-Z]{1,2}\\d[A-Z\\d]? \\d[A-Z]{2}$');
const defined = (name: string): JsonSchema => ({ allOf: [{ $ref: `#/definitions/${name}` }] });

function closed(properties: object, required: string[]): JsonSchema {
  return { type: 'object', additionalProperties: false, required, properties };
}

function maskPattern(mask: string): string {
  const slots: Record<string, string> = { '9': '\\d', a: '\\p{L}', '*': '[\\p{L}\\d]' };
  return `^${Array.from(mask, (symbol) => slots[symbol] ?? RE2JS.quote(symbol)).join('')}$`;
}

const option = (input: Input): JsonSchema => ({ enum: offeredBy(input) });
const entry = ({ meta }: Input): JsonSchema => defined(`lookup-${meta?.table}`);
const tick = ({ validation }: Input): JsonSchema => ({
  type: 'boolean',
  ...(validation?.accepted && { const: true }),
});

const nothing = (): JsonSchema => ({ not: {} });

function ticks(input: Input): JsonSchema {
  const { exclusive } = input.meta ?? {};
  const alone = exclusive && { anyOf: [{ maxItems: 1 }, { items: { not: { enum: exclusive } } }] };
  return { type: 'array', items: option(input), minItems: 1, uniqueItems: true, ...alone };
}

const byWidget: Record<WidgetType, (input: Input) => JsonSchema> = {
  address: () => defined('address'),
  cascadingChoice: option,
  checkbox: tick,
  choice: option,
  codeLookup: entry,
  date: () => text(`^${day}$`),
  dateTime: () => text(`^${day}T\\d{2}:\\d{2}(:00(\\.0+)?)?(Z|[+-]\\d{2}:\\d{2})?$`),
  email: () => text('^[^@\\s]+@[^@\\s]+\\.[^@\\s]+$'),
  file: () =>
    closed(
      { fileId: { type: 'string' }, fileName: { type: 'string' }, size: { type: 'integer' } },
      ['fileId', 'fileName', 'size'],
    ),
  monthYear: () => text(`^${month}$`),
  multiChoice: ticks,
  name: () => text('\\S'),
  notice: nothing,
  number: (input) => ({ type: takesDecimals(input) ? 'number' : 'integer', minimum: 0 }),
  phone: () => text('^\\+44([12]\\d{8,9}|7\\d{9})$'),
  postcode: () => postcode,
  registration: ({ meta }) => ({ type: 'string', anyOf: meta?.formats?.map(text) }),
  startDate: () => text(`^${day}$`),
  text: ({ meta }) => text(meta?.mask ? maskPattern(meta.mask) : '\\S'),
  typeAhead: entry,
  vehicle: () => defined('vehicle'),
  workedOut: nothing,
  yesNo: tick,
};

/** What a question's widget can give, before the question's own rules. */
export function widgetSchema(input: Input): JsonSchema {
  return input.type === 'group' || input.type === 'loop' ? {} : byWidget[input.type](input);
}

/** Adds a question's widget and its own schema to what is known of it from the form around it. */
export function withOwnRules(outer: JsonSchema, { id, input }: Question): JsonSchema {
  // A $ref to a file names the stored form, of which the widget's definition is the sent one.
  const { $ref, ...rest } = storedSchemaOf(input) ?? {};
  const own = String($ref).startsWith('#') ? { $ref, ...rest } : rest;
  const blacklist = input.validation?.blacklist;
  const given: JsonSchema = {
    ...outer,
    ...widgetSchema(input),
    ...(blacklist && { not: text(blacklist) }),
  };
  const isPlain = Object.entries(own).every(([key, value]) => key === 'enum' || isScalar(value));
  if (isPlain) return { ...given, ...own };
  // With an id, its references go on meaning its own definitions.
  const apart = { ...('definitions' in own && { $id: id }), ...own };
  return { ...given, allOf: [...(isList(given.allOf) ? given.allOf : []), apart] };
}

/** Its answer is sent as `{code}`, or as the code alone. */
export const isLookup = ({ type }: Input): boolean => type === 'typeAhead' || type === 'codeLookup';

/** The shapes that several questions share. */
export function definitionsFor(
  inputs: readonly Input[],
  tables: ReadonlyMap<string, LookupTable>,
): Record<string, JsonSchema> {
  const lookups = inputs.filter(isLookup).map(({ meta }): [string, JsonSchema] => {
    const codes = tables.get(meta?.table ?? '')?.rows.map(({ code }) => code) ?? [];
    const code = codes.length > mostCodes ? lookupEntry.properties.code : { enum: codes };
    const whole = closed({ ...lookupEntry.properties, code }, ['code']);
    return [`lookup-${meta?.table}`, { anyOf: [whole, code] }];
  });
  const { properties } = vehicle.definitions.VehicleSpecification;
  const specification = closed(properties, ['vehicleCode', 'year']);
  return {
    address: closed({ ...address.properties, postalCode: postcode }, ['line1', 'postalCode']),
    vehicle: closed({ ...vehicle.properties, specification }, ['specification']),
    ...Object.fromEntries(lookups),
  };
}
