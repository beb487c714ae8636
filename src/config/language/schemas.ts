import { Ajv } from 'ajv';
import { isRecord, valueAt } from '#foundation/data.ts';
import { onceFor, onceForEach } from '#foundation/memo.ts';
import { securePattern } from '#renderer/engine/index.ts';
import brand from '#schemas/config/brand.json' with { type: 'json' };
import condition from '#schemas/config/condition.json' with { type: 'json' };
import example from '#schemas/config/example.json' with { type: 'json' };
import facts from '#schemas/config/facts.json' with { type: 'json' };
import form from '#schemas/config/form.json' with { type: 'json' };
import product from '#schemas/config/product.json' with { type: 'json' };
import table from '#schemas/config/table.json' with { type: 'json' };
import tariff from '#schemas/config/tariff.json' with { type: 'json' };
import underwriting from '#schemas/config/underwriting.json' with { type: 'json' };
import wording from '#schemas/config/wording.json' with { type: 'json' };
import type * as Config from '#schemas/generated/config.ts';

/** The keywords that layering and error messages look at. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  anyOf?: Schema[];
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: boolean | Schema;
  items?: Schema;
  enum?: string[];
  [keyword: string]: unknown;
}

const sources = {
  brand,
  condition,
  example,
  facts,
  form,
  product,
  table,
  tariff,
  underwriting,
  wording,
};

// Every $ref is made to name its file, so that any part of a schema can be compiled by itself.
const documents: Record<string, Schema> = Object.fromEntries(
  Object.entries(sources).map(([name, schema]) => [
    `${name}.json`,
    JSON.parse(JSON.stringify(schema).replaceAll('"$ref":"#', `"$ref":"${name}.json#`)),
  ]),
);

/** Why the engine could not use this pattern, if it could not. */
export function regexFault(pattern: string): string | undefined {
  try {
    if (securePattern(pattern) !== 'unsafe') return undefined;
    return 'This pattern cannot be used, because some answers could take hours to match. Write it without lookarounds or back-references, or so that no text can match it in more than one way.';
  } catch (error) {
    return `This is not a regular expression: ${String(error).split(': ').at(-1)}.`;
  }
}

export const ajv = new Ajv({
  schemas: documents,
  formats: { regex: (pattern: string) => regexFault(pattern) === undefined },
  allErrors: true,
  verbose: true,
  allowUnionTypes: true,
  ownProperties: true,
  // These run a few times each, so compiling them quickly counts for more.
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
});

function isSchema(value: unknown): value is Schema {
  return typeof value === 'object' && value !== null;
}

const schemaAt = onceForEach(($ref: string): Schema => {
  const target = valueAt(documents, $ref.replace('#', '').split('/'));
  if (!isSchema(target)) throw new Error(`There is no schema at ${$ref}.`);
  return target;
});

export function dereference(schema: Schema): Schema {
  return schema.$ref ? schemaAt(schema.$ref) : schema;
}

/** The schema of a key's value. An empty one allows anything. */
export function schemaOfKey(schema: Schema, key: string): Schema {
  const { properties, additionalProperties } = dereference(schema);
  return [valueAt(properties, [key]), additionalProperties].find(isSchema) ?? {};
}

/** A part of the language, and its generated type. */
export interface Shape<Type> {
  schema: Schema;
  fits: (value: unknown) => value is Type;
}

function shape<Type>($ref: string): Shape<Type> {
  const schema = { $ref };
  const fits = onceFor((value: object) => ajv.validate(schema, value));
  return { schema, fits: (value): value is Type => isRecord(value) && fits(value) };
}

export const shapes = {
  brand: shape<Config.BrandSettings>('brand.json'),
  product: shape<Config.ProductSettings>('product.json'),
  form: shape<Config.Form>('form.json'),
  input: shape<Config.Input>('form.json#/definitions/Input'),
  facts: shape<Config.Facts>('facts.json'),
  underwriting: shape<Config.Underwriting>('underwriting.json'),
  table: shape<Config.TableSettings>('table.json'),
  tariff: shape<Config.Tariff>('tariff.json'),
  formWording: shape<Config.FormWording>('wording.json#/definitions/FormWording'),
  productWording: shape<Config.ProductWording>('wording.json#/definitions/ProductWording'),
  interfaceWording: shape<Config.InterfaceWording>('wording.json#/definitions/InterfaceWording'),
  terms: shape<Config.Terms>('wording.json#/definitions/Terms'),
  example: shape<Config.Example>('example.json'),
};
