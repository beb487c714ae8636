import { expect, test } from 'vitest';
import { collate } from '#config/findings.ts';
import { inspectConfiguration, loadConfiguration } from '#config/load.ts';
import { trialBrand } from '#tests/config/deep-faults.ts';
import { asking, brand, car, fact, inputs, when } from '#tests/config/plant-faults.ts';
import { deeperChecks } from './index.ts';

const carWords = `wording/en/${car}`;
const words = (questions) => `{ "questions": {\n  ${questions} } }`;

async function findingsOf(files) {
  const { root, at } = trialBrand(files);
  const { findings, drafts } = await inspectConfiguration(root);
  return {
    at,
    findings: collate([...findings, ...deeperChecks.flatMap((check) => check(drafts))]),
  };
}

const inWelsh = (files) => ({ 'brand.json': { extends: 'tarn' }, ...files });

test.each<[string, string, object]>([
  [
    'wrong-type',
    'a number is needed',
    { 'facts.json': fact('{ "add": [{ "value": 1 }, »{ "input": "usage" }] }') },
  ],
  [
    'impossible-value',
    'divided by nought',
    { 'facts.json': fact('{ "divide": [{ "value": 1 }, »{ "value": 0 }] }') },
  ],
  [
    'impossible-value',
    'Did you mean "Used"?',
    { [car]: when('{ "input": "purchaseType", "equals": »"Usde" }') },
  ],
  [
    'impossible-value',
    'is from 1 to 8, and never passes',
    { [car]: when('{ "input": "numberOfSeats", "above": »8 }') },
  ],
  [
    'wrong-type',
    'Leave out the quotation marks',
    { [car]: when('{ "input": "modifications", "equals": »"true" }') },
  ],
  [
    'wrong-type',
    'counted from a date',
    {
      [car]: asking(
        '"type": "date", "validation": { "earliest": { "soon": { "input": »"usage" } } }',
      ),
    },
  ],
  [
    'impossible-bounds',
    'all of these comparisons',
    { [car]: when('{ "input": "annualMileage", "min": »9, "below": 9 }') },
  ],
  [
    'impossible-bounds',
    'a minimum of 1 and a maximum of 0',
    { [car]: inputs('{ "name": "annualMileage", "schema": { "maximum": »0 } }') },
  ],
  [
    'used-before-asked',
    'through the fact "carAge", on "startDate"',
    { [car]: when('{ "fact": »"carAge", "min": 3 }') },
  ],
  [
    'server-only',
    'a column of the table "area"',
    {
      'facts.json': {
        facts: { risk: { lookup: { input: 'usage' }, table: 'area', column: 'riskGroup' } },
      },
      [car]: when('{ "fact": »"risk", "min": 3 }'),
    },
  ],
  [
    'server-only',
    '"other", which is kept from a customer',
    {
      [car]: inputs(
        '{ "name": "other", "type": "yesNo", "conditional": { "admin": true } }',
        '{ "name": "third", "type": "yesNo", "conditional": { "any": [{ "admin": false }, { "input": "other", "equals": true }] } }',
        '{ "name": "extra", "type": "yesNo", "conditional": { "input": »"other", "equals": true } }',
      ),
    },
  ],
  [
    'stale-override',
    'no base sets it',
    { [car]: inputs('{ "name": "usage", "meta": { »"colums": null } }') },
  ],
  [
    'missing-wording',
    '"Leased" has no words under "options"',
    { [car]: inputs('{ "name": "purchaseType", "schema": { "enum": ["New", »"Leased"] } }') },
  ],
  [
    'missing-wording',
    'under "cancellationReasons"',
    { 'product.json': '{ "cancellation": { "reasons": [»"Moved"] } }' },
  ],
  [
    'missing-help',
    'content/en/covers/',
    {
      'underwriting.json': '{ "covers": [{ "id": »"keys" }] }',
      'wording/en/product.json': { covers: { keys: { title: 'Keys', summary: 'Lost keys' } } },
    },
  ],
  [
    'unused-wording',
    'Did you mean "usage"?',
    { [carWords]: words('»"useage": { "label": "Use" }') },
  ],
  [
    'unused-wording',
    'Did you mean "skip"?',
    { 'wording/en/interface.json': '{ "shell": { "skipp": »"Skip" } }' },
  ],
  [
    'unused-wording',
    'questions/towing.html',
    { 'content/en/questions/towing.html': '»<p>Towing</p>' },
  ],
  [
    'unknown-placeholder',
    'Nothing fills {{most}} in this text. It is given "min" and "max".',
    { [carWords]: words('"annualMileage": { "hint": »"Up to {{most}}" }') },
  ],
  [
    'unknown-placeholder',
    '{{name}}',
    { 'wording/en/interface.json': '{ "shell": { "logo": »"{{name}} home" } }' },
  ],
  [
    'missing-translation',
    '"questions.usage.suffix" is not in "cy"',
    inWelsh({ [carWords]: words('"usage": { "suffix": »"mostly" }') }),
  ],
  [
    'stale-translation',
    '"cy" still has the base',
    inWelsh({ [carWords]: words('"usage": { "label": »"Why?" }') }),
  ],
  [
    'low-contrast',
    '"mutedText" (#777777) on "background" (#f6f5f1) has a contrast of 4.1 to 1',
    { 'brand.json': brand('"theme": { "colors": { "mutedText": »"#777777" } }') },
  ],
  [
    'unknown-term',
    'Did you mean "vehicle"?',
    { [carWords]: words('"usage": { "label": »"Why a [[vehcle]]?" }') },
  ],
  [
    'unused-wording',
    'Did you mean "vehicle"?',
    { 'wording/en/terms.json': '{ »"vehicel": "van" }' },
  ],
  [
    'stale-translation',
    'wording/cy/terms.json',
    inWelsh({ 'wording/en/terms.json': '»{ "vehicle": "van" }' }),
  ],
  [
    'low-contrast',
    'on "dark" (#cccccc)',
    { 'brand.json': brand('"theme": { "colors": { "dark": »"#cccccc" } }') },
  ],
])('%s: %s', async (rule, message, files) => {
  const { at, findings } = await findingsOf(files);
  expect(findings).toMatchObject([{ ...at, rule, message: expect.stringContaining(message) }]);
});

test('a language needs each of its own plural forms', async () => {
  const { findings } = await findingsOf(
    inWelsh({
      'wording/cy/interface.json': { errors: { any: { many_one: 'Un', many_other: 'Sawl' } } },
    }),
  );
  expect(findings).toMatchObject([
    {
      rule: 'missing-translation',
      message: expect.stringContaining('"_few", "_many", "_two" and "_zero"'),
    },
  ]);
});

test('the server starts without any of these checks', async () => {
  const { root } = trialBrand({ [car]: when('{ "input": "purchaseType", "equals": "Usde" }') });
  expect(await loadConfiguration(root)).toMatchObject({ configuration: {}, findings: [] });
});
