// The vocabulary of JSON Schema draft-07, which is what a question's `schema` is written in.
import { isList, isRecord } from '#foundation/data.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { notA } from '../../suggest.ts';

export type JsonType = 'string' | 'number' | 'boolean' | 'array' | 'object';

/** The keywords that say something only of one type of value. */
export const keywordsFor: Readonly<Partial<Record<JsonType, string[]>>> = {
  string: ['minLength', 'maxLength', 'pattern', 'format'],
  number: ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
  array: ['items', 'additionalItems', 'minItems', 'maxItems', 'uniqueItems', 'contains'],
  object: [
    'properties',
    'patternProperties',
    'additionalProperties',
    'propertyNames',
    'required',
    'dependencies',
    'minProperties',
    'maxProperties',
  ],
};

/** Each holds schemas for the value itself, and not for a part of it. */
export const combiners = ['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else', 'dependencies'];

/** For whoever reads the file. The standard gives them no effect. */
export const notes = ['$schema', '$comment', 'title', 'description', 'examples', 'definitions'];

export const keywords = [
  ...Object.values(keywordsFor).flat(),
  ...combiners,
  ...notes,
  'type',
  'enum',
  'const',
  '$ref',
];

const fromLaterDrafts: Readonly<Record<string, string>> = {
  $defs: '"definitions"',
  $anchor: 'a "$ref" to "#/definitions/…"',
  $dynamicAnchor: 'a "$ref" to "#/definitions/…"',
  $dynamicRef: '"$ref"',
  $recursiveRef: '"$ref"',
  prefixItems: '"items" with a list of schemas',
  dependentRequired: '"dependencies"',
  dependentSchemas: '"dependencies"',
  unevaluatedItems: '"additionalItems"',
  unevaluatedProperties: '"additionalProperties"',
  minContains: 'a rule under "refuse" that counts the entries',
  maxContains: 'a rule under "refuse" that counts the entries',
};

const withoutEffect: Readonly<Record<string, string>> = {
  default: 'Put it beside "schema".',
  readOnly: 'Put it beside "schema".',
  writeOnly: 'Use "hidden" or "conditional", beside "schema".',
  contentMediaType: 'Ask for a file instead.',
  contentEncoding: 'Ask for a file instead.',
  $id: 'Name a part of it as "#/definitions/…".',
};

/** Why this cannot be a key of a question's schema, unless it can. */
export function keywordFault(key: string): string | undefined {
  if (keywords.includes(key)) return undefined;
  if (Object.hasOwn(fromLaterDrafts, key)) {
    return `"${key}" is from a later JSON Schema. This is draft-07, so write ${fromLaterDrafts[key]}.`;
  }
  return Object.hasOwn(withoutEffect, key)
    ? `"${key}" has no effect in a question's schema. ${withoutEffect[key]}`
    : notA(key, 'a JSON Schema keyword', keywords);
}

const byName = ['properties', 'patternProperties', 'dependencies', 'definitions'];
const holders = [
  ...combiners,
  ...byName,
  'items',
  'additionalItems',
  'contains',
  'additionalProperties',
  'propertyNames',
];

/** The schemas directly under one keyword. */
export function schemasUnder(schema: Answers, keyword: string): Answers[] {
  const held = holders.includes(keyword) ? schema[keyword] : undefined;
  const members = isRecord(held) && byName.includes(keyword) ? Object.values(held) : held;
  return (isList(members) ? members : [members]).filter(isRecord);
}

/** A schema and all those inside it, or only those under some keywords. */
export function schemasIn(schema: Answers, under = holders): Answers[] {
  const inner = under.flatMap((keyword) => schemasUnder(schema, keyword));
  return [schema, ...inner.flatMap((each) => schemasIn(each, under))];
}
