// The language's own schemas, from which every panel is made.
import type { RJSFSchema } from '@rjsf/utils';
import { isRecord } from '#foundation/data.ts';
import brand from '#schemas/config/brand.json' with { type: 'json' };
import condition from '#schemas/config/condition.json' with { type: 'json' };
import facts from '#schemas/config/facts.json' with { type: 'json' };
import form from '#schemas/config/form.json' with { type: 'json' };
import product from '#schemas/config/product.json' with { type: 'json' };
import tariff from '#schemas/config/tariff.json' with { type: 'json' };
import underwriting from '#schemas/config/underwriting.json' with { type: 'json' };
import wording from '#schemas/config/wording.json' with { type: 'json' };

export type Schema = RJSFSchema;

// A condition holds conditions, so references are followed only as far as there is a value. Each
// becomes an `$id`, which RJSF leaves alone.
const files: Schema[] = JSON.parse(
  JSON.stringify([brand, condition, facts, form, product, tariff, underwriting, wording]).replace(
    /"\$ref":"[^"]*#\/definitions\//g,
    '"$id":"',
  ),
);

const definitions = new Map<string, Schema>(
  files.flatMap(({ definitions: inner = {}, title = '', ...file }): [string, Schema][] => [
    [title, file],
    ...Object.entries(inner).map(([name, schema]): [string, Schema] => [name, asSchema(schema)]),
  ]),
);

function asSchema(schema: unknown): Schema {
  return isRecord(schema) ? schema : {};
}

/** With what it refers to filled in. */
export const expand = (schema: Schema): Schema => ({
  ...definitions.get(schema.$id ?? ''),
  ...schema,
});

/** A definition by its name, or a whole file by its title. */
export const schemaNamed = (name: string): Schema => expand({ $id: name });

export const propertyOf = (schema: Schema, key: string): Schema =>
  expand(asSchema(schema.properties?.[key]));

/** What each entry of a list, or each value under a name, must be. */
export const entryOf = (schema: Schema): Schema =>
  expand(asSchema(schema.items ?? schema.additionalProperties));

export function without(schema: Schema, unwanted: (key: string) => boolean): Schema {
  const kept = Object.entries(schema.properties ?? {}).filter(([key]) => !unwanted(key));
  return { ...schema, properties: Object.fromEntries(kept) };
}

/** The shapes that a value may take. A condition is one, as it has a builder of its own. */
export function shapesOf(schema: Schema): Schema[] {
  if (!schema.anyOf || schema.$id === 'Condition') return [schema];
  return schema.anyOf.flatMap((each) => shapesOf(expand(asSchema(each))));
}
