import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { openProduct } from '#domain/product.ts';
import { quoteExample } from '#domain/proposal/changes/example.ts';
import { findingsOf, testEachDeepFault, today } from '#tests/config/deep-faults.ts';
import { asking, car, inputs, when } from '#tests/config/plant-faults.ts';
import { readExample } from '#tests/support/api-client.ts';
import { configFolder } from '#tests/support/config-folder.ts';
import { questionKinds } from '#tests/support/question-kinds.ts';
import { checkConfiguration } from '../check.ts';
import { loadWithExamples } from '../examples/load-with-examples.ts';
import { answersSchema } from '../json-schema/answers-schema.ts';
import { generatePopulation } from '../population/generate.ts';
import { surveyOf } from '../population/survey.ts';

const ticks = (keys = '') =>
  `"type": "multiChoice", "schema": { "enum": [1, 2, 3] }${keys && `, ${keys}`}`;
const after = (first, condition) => ({
  [car]: inputs(
    `{ "name": "extra", ${first} }`,
    `{ "name": "other", "type": "yesNo", "conditional": ${condition} }`,
  ),
});
const offering = (options, keys = '') => ({
  [car]: asking(
    `"type": "choice", "schema": { "enum": [1, 2] }, ${keys} "meta": { "conditionalOptions": ${options} }`,
  ),
});
const worded = (words) => ({ [`wording/en/${car}`]: `{ "questions": { "extra": ${words} } }` });
const modified = '{ "input": "modifications", "equals": true }';
const pence = '"type": "number", "schema": { "multipleOf": 0.01 }';

testEachDeepFault([
  [
    'impossible-value',
    '"4" is not an option',
    after(ticks(), '{ "input": "extra", "includes": »4 }'),
  ],
  [
    'impossible-value',
    '"5" is not an option',
    { [car]: asking(ticks('"meta": { "exclusive": [»5] }')) },
  ],
  [
    'wrong-type',
    'only a multiChoice',
    { [car]: when('{ "input": "usage", »"includes": "Social" }') },
  ],
  ['wrong-type', 'write "includes": "A"', after(ticks(), '{ "input": "extra", »"equals": "A" }')],
  [
    'unreachable-question',
    'no valid answers to "extra"',
    after(
      ticks('"meta": { "exclusive": [3] }'),
      '»{ "all": [{ "input": "extra", "includes": 1 }, { "input": "extra", "includes": 3 }] }',
    ),
  ],
  [
    'unreachable-question',
    '"other" can never',
    after(pence, '»{ "input": "extra", "above": 1.15, "below": 1.16 }'),
  ],
  [
    'unreachable-question',
    '"2" is never offered',
    offering(`{ »"2": ${modified} }`, `"conditional": { "not": ${modified} },`),
  ],
  [
    'unanswerable-question',
    'left with no options',
    offering(`»{ "1": ${modified}, "2": ${modified} }`, '"validation": { "required": true },'),
  ],
  ['tests-viewer', 'An option cannot', offering('{ "2": { »"admin": true } }')],
  ['cycle', '"extra" depends on "extra"', offering('{ "2": { "input": »"extra", "equals": 1 } }')],
  [
    'missing-wording',
    '"clash" has no words',
    { [car]: asking(`"type": "yesNo", "validation": { "refuse": { »"clash": ${modified} } }`) },
  ],
  [
    'impossible-bounds',
    'never refuses anything',
    {
      [car]: asking(
        `"type": "yesNo", "validation": { "refuse": { »"clash": { "all": [${modified}, { "not": ${modified} }] } } }`,
      ),
      ...worded('{ "label": "Extra", "errors": { "clash": "No" } }'),
    },
  ],
  [
    'unused-setting',
    'no use for "validation"',
    { [car]: asking('"type": "notice", »"validation": { "required": true }') },
  ],
  [
    'unknown-input',
    'is only shown',
    after('"type": "notice"', '{ "input": »"extra", "answered": true }'),
  ],
  [
    'server-only',
    'only the server has',
    {
      [car]: asking(
        '"type": "workedOut", "meta": { "expression": { "firstOf": [{ "value": 1 }, { "fact": »"secret" }] } }',
      ),
      'facts.json': {
        facts: { secret: { lookup: { value: 'V1' }, table: 'vehicle', column: 'insuranceGroup' } },
      },
    },
  ],
  [
    'unknown-input',
    'Did you mean "usage"?',
    { [car]: asking('"type": "notice"'), ...worded('{ "label": »"For {{usgae|that}}" }') },
  ],
  [
    'unknown-placeholder',
    'To quote an answer',
    { [car]: asking('"type": "notice"'), ...worded('{ "label": »"For {{usage}}" }') },
  ],
  [
    'server-only',
    'cannot quote it',
    { [car]: asking('"type": "notice"'), ...worded('{ "label": »"{{ncdProofSeen|Unseen}}" }') },
  ],
]);

test.each([
  [pence, '{ "input": "extra", "above": 1.14, "below": 1.16 }'],
  [
    ticks(),
    '{ "all": [{ "input": "extra", "includes": 1 }, { "not": { "input": "extra", "includes": 2 } }, { "input": "extra", "min": 2 }] }',
  ],
])('the answer is found that %s needs to pass %s', async (first, condition) => {
  expect((await findingsOf(after(first, condition))).findings).toEqual([]);
});

test('a product with every kind passes, and its made-up customers fit its published schema', async () => {
  const root = configFolder(questionKinds);
  const { findings } = await checkConfiguration(root, today);
  // Its flat price is not the one that the shipped examples expect.
  expect(findings.filter(({ rule }) => rule !== 'example-mismatch')).toEqual([]);

  const { configuration } = await loadWithExamples(root);
  const product = openProduct(configuration!.brands[0].products.get('subscription')!);
  const customers = generatePopulation(surveyOf(product, today), 30, 'kinds');
  expect(customers.flatMap((each) => quoteExample(product, each, String).result.errors)).toEqual(
    [],
  );
  expect(JSON.stringify(customers)).toMatch(/^(?=.*"fitter")(?=.*"worth":\d+\.\d)(?=.*"receipt")/);

  const accepts = new Ajv({ strict: false, multipleOfPrecision: 6 }).compile(
    answersSchema(product),
  );
  expect(customers.flatMap(({ answers }) => (accepts(answers) ? [] : accepts.errors))).toEqual([]);
  const { answers } = readExample();
  const takes = (given) =>
    accepts({ ...answers, 'your-car': { ...answers['your-car'], ...given } });
  expect(takes({ security: ['Tracker'], fitter: 'Jo' })).toBe(true);
  const wrong = [
    { security: ['Alarm'], fitter: 'Jo' },
    { security: ['Alarm', 'None'] },
    { security: ['Safe'] },
    { total: 1 },
  ];
  expect(wrong.filter(takes)).toEqual([]);
});
