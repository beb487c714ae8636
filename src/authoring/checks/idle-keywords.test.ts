import { expect, test } from 'vitest';
import { collate } from '#config/findings.ts';
import { inspectConfiguration } from '#config/load.ts';
import { findingsOf, trialBrand } from '#tests/config/deep-faults.ts';
import { car, inputs } from '#tests/config/plant-faults.ts';
import { idleKeywords } from './idle-keywords.ts';
import { idleRules } from './idle-rules.ts';

const parts =
  '"inputs": [{ "name": "alarm", "type": "checkbox" }, { "name": "locks", "type": "number" }]';

// The » marks the key that is at fault.
const faults = [
  [
    '"type": "text", "schema": { »"minimum": 1 }',
    '"minimum" can never apply, because this answer is text',
  ],
  [
    '"type": "number", "schema": { "anyOf": [{ "const": 1 }, { »"maxLength": 1 }] }',
    'this answer is a number',
  ],
  ['"type": "date", "schema": { »"uniqueItems": true }', 'can never apply'],
  ['"type": "choice", "schema": { "enum": [1, 2], »"pattern": "1" }', 'can never apply'],
  ['"type": "yesNo", "schema": { »"const": "true" }', 'a value that can never be given'],
  ['"type": "text", "schema": { »"type": "integer" }', 'a value that can never be given'],
  ['"type": "text", "schema": { »"$ref": "address.json" }', 'a value that can never be given'],
  ['"type": "text", "schema": { »"format": "hostname" }', 'Only the formats'],
  ['"type": "text", "schema": { »"default": "A" }', 'Put it beside "schema"'],
  [
    '"type": "text", "schema": { "type": "string", »"nullable": true }',
    'not a JSON Schema keyword',
  ],
  ['"type": "text", "schema": { »"$defs": {} }', 'This is draft-07, so write "definitions"'],
  ['"type": "text", "schema": { "not": { »"$ref": "#" } }', 'leads back to itself'],
  [
    '"type": "address", "schema": { "$ref": "address.json", »"required": ["line2"] }',
    'Put the two in an "allOf"',
  ],
  [
    '"type": "address", "schema": { »"properties": { "postcode": {} } }',
    'not a part of this answer',
  ],
  [`"type": "group", ${parts}, "schema": { »"minItems": 1 }`, 'can never apply'],
  [`"type": "group", ${parts}, "schema": { »"required": ["alarn"] }`, 'Did you mean "alarm"?'],
  [
    `"type": "loop", ${parts}, "schema": { "items": { "properties": { "locks": { »"minLength": 1 } } } }`,
    'a number',
  ],
  [
    `"type": "loop", ${parts}, "schema": { "items": { »"dependentRequired": {} } }`,
    'so write "dependencies"',
  ],
  ['"type": "text", "schema": { "const": »null }', 'null removes "const"'],
  ['"type": "text", "validation": { »"minYear": 2000 }', 'a rule about a date'],
  ['"type": "number", "validation": { »"blacklist": "1" }', 'a rule about text'],
  [`"type": "group", ${parts}, "validation": { »"accepted": true }`, 'can never apply to a group'],
];

test('a keyword or rule that would be passed over is reported at its key', async () => {
  const entries = faults.map(([keys], at) => `{ "name": "q${at}", ${keys.replace('»', '')} }`);
  const { root } = trialBrand({ [car]: inputs(...entries) });
  const { findings, drafts } = await inspectConfiguration(root);
  const found = collate([...findings, ...idleKeywords(drafts), ...idleRules(drafts)]).filter(
    ({ rule }) => rule !== 'missing-wording',
  );
  expect(found).toMatchObject(
    faults.map(([keys, words], at) => ({
      line: at + 3,
      ...(!keys.includes('»null') && {
        column: `    { "name": "q${at}", `.length + keys.indexOf('»') + 1,
      }),
      message: expect.stringContaining(words),
    })),
  );
});

test('schemas that some answer fits pass every check', async () => {
  const { findings } = await findingsOf({
    [car]: inputs(
      '{ "name": "extra", "type": "number", "validation": { "required": true }, "schema": { "oneOf": [{ "const": 3 }, { "const": 5 }] } }',
      '{ "name": "other", "type": "loop", "validation": { "required": true }, "schema": { "minItems": 2, "uniqueItems": true }, "inputs": [{ "name": "third", "type": "text" }] }',
    ),
    [`wording/en/${car}`]: {
      questions: {
        extra: { label: 'A', errors: { oneOf: 'Enter {{limit}}' } },
        other: { label: 'B' },
        'other.third': { label: 'C' },
      },
    },
  });
  expect(findings).toEqual([]);
});
