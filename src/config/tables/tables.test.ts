import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pricedBy, quoteWith } from '#tests/config/rated-brand.ts';

const [age, use, miles] = [{ fact: 'youngestAge' }, { input: 'usage' }, { input: 'annualMileage' }];
const rate = (keys: object) => ({ table: 'trial', column: 'factor', ...keys });
const byAgeAndUse = { factor: rate({ match: { age, use } }) };
const byMiles = { factor: rate({ interpolate: { miles } }) };
const young = JSON.parse(readFileSync('product-config/halden/examples/young-driver.json', 'utf8'));
const [secondDriver] = young.answers['additional-drivers'];
const commuting = 'SocialDomesticPleasureCommuting';
const risk = { lookup: { input: 'occupation' }, table: 'occupation', column: 'riskGroup' };

test.each([
  [
    'bands and a key',
    byAgeAndUse,
    `Age from;AGE_TO;Use;Factor\n;37;${commuting};2\n38;;${commuting.toUpperCase()};1,125\n38;;BusinessClass1;1,5`,
    112_500,
  ],
  ['a curve', byMiles, 'Miles,Factor\n"11,000",130%\n2000,1', 120_000],
  [
    'a column picked by an answer',
    { factor: rate({ match: { use }, column: { input: 'vehicle.specification.insuranceGroup' } }) },
    `Use,24,25\n${commuting},1.1,1.2`,
    120_000,
  ],
  [
    'sums of money as its headings',
    { factor: rate({ match: { use }, column: { input: 'voluntaryExcess' } }) },
    `Use,£0,£100\n${commuting},1.1,1.2`,
    120_000,
  ],
  [
    "a lookup's column as its key",
    { factor: rate({ match: { risk } }) },
    'Risk,Factor\n1.0,1.1\n2.0,1.2',
    120_000,
  ],
  ['no row', byAgeAndUse, `Age from,Age to,Use,Factor\n39,,${commuting},2`, 'REFERRAL'],
])('a rate table with %s gives its price', async (_, step, csv, price) => {
  expect(await quoteWith({ ...pricedBy(step), 'rates/trial.csv': csv })).toMatchObject({
    findings: [],
    price,
  });
});

test('a workbook that LibreOffice saved gives the price of its formula', async () => {
  const workbook = readFileSync('tests/fixtures/workbooks/libreoffice.xlsx');
  const { price } = await quoteWith({ ...pricedBy(byAgeAndUse), 'rates/trial.xlsx': workbook });
  expect(price).toBe(121_000);
});

test('the next of "firstOf" stands in for a table with no row', async () => {
  const step = { factor: { firstOf: [rate({ match: { miles } }), { value: 3 }] } };
  expect(
    (await quoteWith({ ...pricedBy(step), 'rates/trial.csv': 'Miles,Factor\n1,2' })).price,
  ).toBe(300_000);
});

test('a driver with no row is not passed over for one who has a row', async () => {
  const each = rate({ match: { age: { fact: 'age' } } });
  const step = { factor: { greatest: each, over: 'drivers' } };
  const csv = { 'rates/trial.csv': 'Age from,Age to,Factor\n30,,1.5' };
  const addDriver = (dateOfBirth: string) => (answers) =>
    answers['additional-drivers'].push({ ...secondDriver, dateOfBirth });
  const files = { ...pricedBy(step), ...csv };
  expect((await quoteWith(files, addDriver('1980-01-01'))).price).toBe(150_000);
  expect((await quoteWith(files, addDriver('2002-01-01'))).price).toBe('REFERRAL');
});

test('every cell at fault is an error where it is, and there is no price', async () => {
  const rows = ['1,2,BusinesClass1,1', `3,x,${commuting},#N/A`, '5,6,,0', `7,8,${commuting},`];
  const csv = ['Age from,Age to,Use,Factor', ...rows].join('\n');
  const { findings, price } = await quoteWith({ ...pricedBy(byAgeAndUse), 'rates/trial.csv': csv });
  expect(price).toBeUndefined();
  expect(findings.map(({ line, column, message }) => `${line}:${column} ${message}`)).toEqual([
    `2:3 "use" is "BusinesClass1". Did you mean "BusinessClass1"? If not, declare this column's words in an "enum".`,
    '3:2 "Age to" is "x". This column holds numbers.',
    `3:4 "factor" is "#N/A". This is a spreadsheet's error, not a value.`,
    '4:3 "use" is empty. Every row needs one.',
    '4:4 "factor" is "0". A factor is more than 0, and at most 1000.',
    '5:4 "factor" is empty. Every row needs one.',
  ]);
});

const jobs = (cell: string) =>
  `code,text,riskGroup,grade\nZ,Zookeeper,1,minor\n»ACCOUNTANT,Accountant,${cell}`;
const graded = (equals: string) => ({
  'facts.json': { facts: { grade: { ...risk, column: 'grade' } } },
  ...pricedBy({ rows: [{ when: { fact: 'grade', equals }, factor: 2 }], otherwise: 1 }),
});

test.each([
  ['serious', 'Serious'],
  ['02', '02'],
])('in a lookup, a condition on %s holds of %s', async (named, cell) => {
  const files = { ...graded(named), 'lookups/occupation.csv': jobs(`2E+00,${cell}`) };
  expect((await quoteWith(files)).price).toBe(200_000);
});

test("a base's bounds do not bind a brand with its own table and its own conditions", async () => {
  const step = { rows: [{ when: { fact: 'occupationRisk', min: 9 }, factor: 2 }], otherwise: 1 };
  expect((await quoteWith({ ...pricedBy(step), 'lookups/occupation.csv': jobs('10') })).price).toBe(
    200_000,
  );
});

test.each([
  [
    'invalid-table',
    'Did you mean "serious"?',
    { ...graded('serious'), 'lookups/occupation.csv': jobs('2,serius') },
  ],
  ['invalid-table', 'This column holds numbers', { 'lookups/occupation.csv': jobs('n/a') }],
  ['invalid-table', 'at most 5', { 'lookups/occupation.csv': jobs('101') }],
  [
    'invalid-table',
    'could mean 2 or 2000',
    { ...pricedBy(byMiles), 'rates/trial.csv': 'Miles;Factor\n»2.000;1' },
  ],
  [
    'invalid-table',
    'added as pence',
    { ...pricedBy({ add: byMiles.factor }), 'rates/trial.csv': 'Miles,Factor\n»1,£25' },
  ],
  [
    'invalid-table',
    'lacks "age to"',
    { ...pricedBy(byAgeAndUse), 'rates/trial.csv': '»Age from,Age til,Use,Factor' },
  ],
  [
    'tariff-overlap',
    'the one on line 2',
    {
      ...pricedBy(byAgeAndUse),
      'rates/trial.csv': `Age from,Age to,Use,Factor\n17,25,${commuting},2\n»25,,${commuting},1`,
    },
  ],
  [
    'server-only',
    'never leaves the server',
    {
      'facts.json': { facts: { trial: byMiles.factor } },
      'rates/trial.csv': 'Miles,Factor\n1,1',
      'sections/your-car.json':
        '{ "inputs": [{ "name": "extra", "type": "yesNo",\n"conditional": { "fact": »"trial", "min": 1 } }] }',
    },
  ],
])('%s stops the load: %s', async (rule, words, files) => {
  const { at, findings, price } = await quoteWith(files);
  expect(findings).toMatchObject([
    { file: at.file, line: at.line, rule, message: expect.stringContaining(words) },
  ]);
  expect(price).toBeUndefined();
});
