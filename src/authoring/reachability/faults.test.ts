import { expect, test } from 'vitest';
import { findingsOf, testEachDeepFault, today } from '#tests/config/deep-faults.ts';
import { asking, car, inputs, lines, tariff, when } from '#tests/config/plant-faults.ts';
import { checkFormats } from '../output/check-formats.ts';

const factor = (text) => lines(`{ "id": "main", "factors": [\n    ${text}] }`);
const row = (condition) => `{ "when": ${condition}, "factor": 1.1 }`;
const refer = (condition) => ({
  'underwriting.json': `{ "referrals": [\n  { "id": "trial", "when": ${condition} }] }`,
  'wording/en/product.json': { referrals: { trial: 'No' } },
});
const inCover = (keys) => ({
  'sections/your-cover.json': asking(keys),
  'wording/en/sections/your-cover.json': { questions: { extra: { label: 'Extra' } } },
});

testEachDeepFault([
  [
    'unbuyable',
    'cannot be bought by a visitor',
    { [car]: inputs('{ "name": "vrn", "conditional": »{ "admin": true } }') },
  ],
  [
    'unbuyable',
    'cannot be bought by an admin',
    { [car]: inputs('{ "name": "vrn", "readOnly": »{ "admin": true } }') },
  ],
  [
    'unbuyable',
    'needed for the certificate',
    { [car]: inputs('{ "name": "vrn", "conditional": »{ "policy": true } }') },
  ],
  [
    'unreachable-question',
    'no valid answers to "overnightAddress" and "keptAtHomeOvernight"',
    {
      [car]: when(
        '»{ "all": [{ "input": "overnightAddress", "answered": true }, { "input": "keptAtHomeOvernight", "equals": true }] }',
      ),
    },
  ],
  [
    // No licence is held before the age of 16.
    'unreachable-question',
    '"extra" can never be shown',
    inCover(`"type": "yesNo", "conditional": »{ "all": [{ "input": "dateOfBirth", "min": "2000-01-01" },
      { "input": "drivingLicence.validFrom", "below": "2016-01-01" }] }`),
  ],
  [
    'unreachable-question',
    'nobody meets its condition',
    { [car]: when('»{ "all": [{ "admin": true }, { "anonymous": true }] }') },
  ],
  [
    'unanswerable-question',
    'is required of an admin with no permissions, for whom it is read-only',
    {
      [car]:
        asking(`"type": "yesNo", "validation": { "required": true }, "conditional": { "admin": true },
        "readOnly": »{ "notHasPermissions": ["action:mta-claims"] }`),
    },
  ],
  [
    'unanswerable-question',
    'its own rules refuse every answer',
    {
      [car]: inputs(`{ "name": »"extra", "type": "number", "schema": { "maximum": 5 },
        "validation": { "required": true, "atLeast": { "few": { "input": "annualMileage", "plus": 5 } } } }`),
    },
  ],
  [
    'unreachable-price',
    'no answers that they can give satisfy the rule "trial"',
    refer(`»{ "any": [{ "input": "ukResidentSinceBirth", "equals": true },
      { "input": "ukResidentYearMonth", "answered": true }] }`),
  ],
  [
    'unreachable-price',
    'no answers get past the rule "trial" and the rule "driverAge"',
    refer('»{ "any": [{ "fact": "youngestAge", "min": 19 }] }'),
  ],
  [
    'tariff-gap',
    'when "youngestAge" is 25, so there is no price',
    {
      [tariff]: factor(
        `{ "id": »"young", "rows": [${row('{ "fact": "youngestAge", "below": 25 }')}, ${row('{ "fact": "youngestAge", "above": 25 }')}] }`,
      ),
    },
  ],
  [
    'tariff-overlap',
    'annualMileage is 9000',
    {
      [tariff]: factor(
        `{ "id": "far", "rows": [${row('{ "input": "annualMileage", "max": 9000 }')}, ${row('»{ "input": "annualMileage", "min": 9000 }')}] }`,
      ),
    },
  ],
  [
    'absent-fact',
    '"job" may have no value, and then "work" has no row',
    {
      'facts.json': {
        facts: {
          job: { lookup: { input: 'occupation' }, table: 'occupation', column: 'riskGroup' },
        },
      },
      [tariff]: factor(`{ "id": "work", "rows": [${row('{ "fact": »"job", "min": 1 }')}] }`),
    },
  ],
]);

test('a search that is cut short is undecided, and does not pass', async () => {
  // Nine answers that must all differ, from eight values.
  const pigeons = Array.from({ length: 9 }, (_, at) => `p${at}`);
  const holes = [1, 2, 3, 4, 5, 6, 7, 8];
  const shares = pigeons.flatMap((first, at) =>
    pigeons.slice(0, at).flatMap((second) =>
      holes.map((equals) => ({
        all: [
          { input: first, equals },
          { input: second, equals },
        ],
      })),
    ),
  );
  const apart = { all: shares.map((not) => ({ not })) };
  const { at, findings } = await findingsOf({
    [car]: inputs(
      ...pigeons.map((name) =>
        JSON.stringify({
          name,
          type: 'choice',
          schema: { enum: holes },
          validation: { required: true },
        }),
      ),
      `{ "name": "extra", "type": "yesNo", "conditional": »${JSON.stringify(apart)} }`,
    ),
    [`wording/en/${car}`]: {
      questions: Object.fromEntries([...pigeons, 'extra'].map((name) => [name, { label: name }])),
    },
  });
  expect(findings).toMatchObject([{ ...at, rule: 'undecided', severity: 'warning' }]);
});

test('a question for one day of birth, and a table with no rows for those referred, are sound', async () => {
  const { findings } = await findingsOf({
    ...inCover(`"type": "yesNo", "conditional": { "all": [{ "input": "dateOfBirth", "min": "2000-01-01" },
      { "input": "drivingLicence.validFrom", "max": "2016-01-01" }] }`),
    [tariff]: factor(
      `{ "id": "ages", "rows": [${row('{ "fact": "youngestAge", "min": 19, "max": 85 }')}] }`,
    ),
  });
  expect(findings).toEqual([]);
});

test('the witness is given as data in JSON and SARIF', async () => {
  const { findings } = await findingsOf({
    [car]: asking(`"type": "yesNo", "validation": { "required": true },
      "readOnly": { "input": "annualMileage", "above": 4200, "below": 4202 }`),
  });
  const witness = { today, answers: { 'your-car': { annualMileage: 4201 } } };
  const result = { findings, examplesRun: 0 };
  expect(checkFormats.text(result)).toContain('your-car.annualMileage is 4201');
  expect(JSON.parse(checkFormats.json(result)).findings).toMatchObject([{ witness }]);
  expect(JSON.parse(checkFormats.sarif(result)).runs[0].results).toMatchObject([
    { properties: { witness } },
  ]);
});
