// A file states only what differs from its base, so an editor cannot hold it to the language's own
// schemas. These are the same, but with nothing required and with the means of layering allowed.
import { readFile } from 'node:fs/promises';

const roots = {
  brand: 'brand.json',
  product: 'product.json',
  form: 'form.json',
  facts: 'facts.json',
  underwriting: 'underwriting.json',
  tariff: 'tariff.json',
  table: 'table.json',
  'form-wording': 'wording.json#/definitions/FormWording',
  'product-wording': 'wording.json#/definitions/ProductWording',
  'interface-wording': 'wording.json#/definitions/InterfaceWording',
  terms: 'wording.json#/definitions/Terms',
};

const directives = {
  remove: { description: 'Take this entry out of the list.', type: 'boolean' },
  before: { description: 'Place this entry before that one.', type: 'string' },
  after: { description: 'Place this entry after that one.', type: 'string' },
};

function mapValues(record, change) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

function orNull({ description, ...schema }) {
  return { description, anyOf: [schema, { type: 'null' }] };
}

function derive(root, documents) {
  const definitions = {};

  const resolve = (reference, home) => {
    const [named, pointer] = reference.split('#');
    const file = named || home;
    const name = pointer?.split('/').at(-1);
    return { file, name, schema: name ? documents[file].definitions[name] : documents[file] };
  };

  const refer = (schema, home, wrap) => {
    const { file, name, schema: target } = resolve(schema.$ref, home);
    // These replace whole, so they stay as strict as the language has them.
    if (['Condition', 'Expression', 'TableExpression', 'Scalar'].includes(name)) wrap = strict;
    if (!(name in definitions)) {
      definitions[name] = {};
      definitions[name] = wrap(target, file);
    }
    return { ...schema, $ref: `#/definitions/${name}` };
  };

  const strict = (schema, home) => {
    if (Array.isArray(schema)) return schema.map((part) => strict(part, home));
    if (typeof schema !== 'object') return schema;
    if (schema.$ref) return refer(schema, home, strict);
    return mapValues(schema, (part) => strict(part, home));
  };

  const keyOf = (schema, home) => {
    const { properties = {} } = schema.$ref ? resolve(schema.$ref, home).schema : schema;
    return ['id', 'name'].find((key) => key in properties);
  };

  const entry = (schema, home) => {
    if (schema.$ref) return refer(schema, home, entry);
    const loose = layer(schema, home);
    const required = [keyOf(schema, home)];
    return { ...loose, required, properties: { ...loose.properties, ...directives } };
  };

  const layer = (schema, home) => {
    if (schema.$ref) return refer(schema, home, layer);
    if (schema.anyOf) return { ...schema, anyOf: schema.anyOf.map((each) => layer(each, home)) };
    if (schema.items) {
      if (!keyOf(schema.items, home)) return strict(schema, home);
      return { ...schema, minItems: undefined, items: entry(schema.items, home) };
    }
    const { properties, additionalProperties: others } = schema;
    const removable = (value) => orNull(layer(value, home));
    return {
      ...schema,
      required: undefined,
      properties: properties && mapValues(properties, removable),
      additionalProperties: typeof others === 'object' ? removable(others) : others,
    };
  };

  const { file, schema } = resolve(root, '');
  const loose = layer(schema, file);
  if (schema.properties?.editions) {
    // An edition is a layer of the file that it is in.
    const { editions, ...others } = loose.properties;
    const { items } = schema.properties.editions;
    const properties = { ...items.properties, ...others };
    editions.anyOf[0].items = { ...items, additionalProperties: false, properties };
  }
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    $comment: 'Generated from schemas/config/ by `npm run generate`.',
    ...loose,
    properties: { $schema: { type: 'string' }, ...loose.properties },
    definitions,
  };
}

/** JSON text by path, one schema for each kind of file that an author edits. */
export async function generateEditorSchemas() {
  const names = new Set([
    'condition.json',
    ...Object.values(roots).map((root) => root.split('#')[0]),
  ]);
  const documents = {};
  for (const name of names) {
    documents[name] = JSON.parse(await readFile(`schemas/config/${name}`, 'utf8'));
  }
  return Object.fromEntries(
    Object.entries(roots).map(([name, root]) => [
      `schemas/generated/editor/${name}.json`,
      JSON.stringify(derive(root, documents)),
    ]),
  );
}
