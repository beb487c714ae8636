import { expect, test } from 'vitest';
import { findingsOf } from '#tests/config/deep-faults.ts';
import { pricedBy } from '#tests/config/rated-brand.ts';

const [age, use] = [{ fact: 'youngestAge' }, { input: 'usage' }];
const sector = { capture: { input: 'address.postalCode' }, pattern: '^(\\S+ \\d)' };
const rate = (keys: object) => ({ table: 'trial', column: 'factor', ...keys });
const rated = (keys: object, csv: string) => ({
  ...pricedBy({ factor: rate(keys) }),
  'rates/trial.csv': csv,
});
const privateUse = '19,85,SocialDomesticPleasure,1\n,,SocialDomesticPleasureCommuting,1';

async function summaryOf(files) {
  const { findings } = await findingsOf(files);
  return findings.map(({ severity, rule, message }) => `${severity} ${rule} ${message}`);
}

test.each([
  [
    'a gap between bands',
    rated(
      { match: { age, use } },
      `Age from,Age to,Use,Factor\n${privateUse}\n,40,BusinessClass1,1\n42,,BusinessClass1,1`,
    ),
    [/^error tariff-gap .*"use" is "BusinessClass1" and "age" is 41.*dateOfBirth is "1985-/],
  ],
  [
    'a gap that only referred customers are in',
    rated(
      { match: { age, use } },
      `Age from,Age to,Use,Factor\n${privateUse}\n19,,BusinessClass1,1`,
    ),
    [],
  ],
  [
    'a wide table with a column missing',
    rated(
      { match: { age }, column: use },
      'Age from,Age to,SocialDomesticPleasure,BusinessClass1\n,,1,2',
    ),
    [/^error tariff-gap .*"SocialDomesticPleasureCommuting"/],
  ],
  [
    'a gap in a table that a rule reads',
    {
      'facts.json': { facts: { limit: rate({ match: { age: { fact: 'age' } } }) } },
      'rates/trial.csv': 'Age from,Age to,Factor\n,69,1\n71,,2',
      'underwriting.json': {
        referrals: [{ id: 'claims', over: 'drivers', when: { fact: 'limit', min: 2 } }],
      },
    },
    [/^error tariff-gap .*"age" is 70/],
  ],
  [
    'sectors that are unlisted, and that do not exist',
    rated({ match: { sector } }, 'Sector,Factor\nM1 1,1\nLS1  4,1\nQQ1 1,1'),
    [
      /^warning impossible-value .*"LS1 {2}4"/,
      /^warning impossible-value .*"QQ1 1"/,
      /^warning tariff-gap/,
    ],
  ],
  [
    'a step that needs an answer that is not always given',
    pricedBy({ add: { least: { fact: 'age' }, over: 'additional-drivers' } }),
    [/^error absent-fact/],
  ],
])('%s', async (_, files, expected) => {
  expect(await summaryOf(files)).toEqual(expected.map((each) => expect.stringMatching(each)));
});

test('700 rows typed as JSON are decided', async () => {
  const rows = Array.from({ length: 700 }, (_, at) => {
    const [years, miles] = [19 + (at % 70), Math.floor(at / 70) * 5000];
    const when = {
      all: [
        { ...age, equals: years },
        { input: 'annualMileage', above: miles, max: miles + 5000 },
      ],
    };
    return { when, factor: 1.1 };
  });
  expect(await summaryOf(pricedBy({ rows }))).toEqual([]);
  expect(await summaryOf(pricedBy({ rows: rows.toSpliced(600, 1) }))).toEqual([
    expect.stringMatching(/^error tariff-gap .*"youngestAge" is 59/),
  ]);
});
