import { expect, test } from 'vitest';
import { buildQuestionnaire, compileValidators, evaluate } from '#renderer/engine/index.ts';
import { visitor } from '../product.ts';
import { emptyDisclosure } from '../proposal/state/disclosure.ts';
import { rate } from './rate.ts';

const parked = (equals: string) => ({ input: 'parking', equals });
const milesAbove = (above: number) => ({ input: 'miles', above });

const main = {
  id: 'main',
  base: 48_000,
  minimum: 45_000,
  factors: [
    {
      id: 'miles',
      rows: [
        { when: milesAbove(20_000), factor: 1.5 },
        { when: milesAbove(10_000), factor: 1.15 },
      ],
      otherwise: 1,
    },
    {
      id: 'parking',
      rows: [
        { when: parked('garage'), factor: 0.9 },
        { when: parked('drive'), factor: 1 },
        { when: parked('road'), factor: 1.07 },
      ],
    },
  ],
};
const addOns = [
  { id: 'protection', basedOn: 'main', factors: [{ id: 'share', otherwise: 0.075 }] },
  { id: 'keys', base: 1200, factors: [{ id: 'k', rows: [{ when: parked('garage'), factor: 1 }] }] },
];

const sections = [
  {
    id: 'car',
    inputs: [
      { name: 'miles', type: 'number' },
      { name: 'parking', type: 'choice', schema: { enum: ['garage', 'drive', 'road', 'field'] } },
    ],
  },
  { id: 'drivers', repeat: { max: 4 }, inputs: [{ name: 'age', type: 'number' }] },
];

const product: any = {
  sections,
  tariff: { taxPercent: 12, lines: [main, ...addOns] },
  settings: { paymentSchedules: ['MONTHLY', 'SINGLE_PAYMENT'], policyTerm: 'P1Y', roles: {} },
  underwriting: {
    eligibility: [{ id: 'age', over: 'drivers', requires: { input: 'age', min: 19 } }],
    referrals: [{ id: 'mileage', when: milesAbove(50_000) }],
    endorsements: [{ id: 'YOUNG', over: 'drivers', when: { input: 'age', below: 25 } }],
    covers: [
      { id: 'liability' },
      { id: 'protection', optional: true, available: { not: milesAbove(20_000) } },
      { id: 'keys', optional: true },
    ],
  },
};

const questionnaire = buildQuestionnaire(product);
const environment = {
  questionnaire,
  validators: compileValidators(questionnaire),
  context: {
    today: '2027-04-01',
    timeZone: 'Europe/London',
    features: {},
    scheme: 'test',
    policy: false,
    viewer: visitor,
  },
};

function rateRisk(miles: number, parking: string, ages: number[] = [], settings = {}) {
  const answers = { car: { miles, parking }, drivers: ages.map((age) => ({ age })) };
  const others = ages.map((_, index) => ({ profileCode: `p${index + 1}`, data: {} }));
  return rate(
    { ...product, settings: { ...product.settings, ...settings } },
    evaluate(environment, answers),
    { ...emptyDisclosure, others },
  );
}

test.each([
  ['the base price', 8000, 'drive', [4000, 429], [48_000, 5143]],
  ['the top of a band', 10_000, 'drive', [4000, 429], [48_000, 5143]],
  ['the foot of the next', 10_001, 'drive', [4600, 493], [55_200, 5914]],
  ['the first of two rows that hold', 20_001, 'drive', [6000, 643], [72_000, 7714]],
  ['two loadings multiplied', 10_001, 'road', [4922, 527], [59_064, 6328]],
  ['a loading and a discount', 10_001, 'garage', [4140, 444], [49_680, 5323]],
  ['the minimum, in place of £432', 8000, 'garage', [3750, 402], [45_000, 4821]],
])('%s: %i miles, parked in a %s', (_why, miles, parking, monthly, single) => {
  const mainLines = rateRisk(miles, parking).schedules.map(({ lines }) => lines[0]!);
  expect(mainLines.map((line) => [line.totalPremium, line.taxAmount])).toEqual([monthly, single]);
});

test.each([
  ['a share of the main line', 10_001, 'drive', { protection: 4140 }],
  ['a share of the minimum', 8000, 'garage', { protection: 3375, keys: 1200 }],
  ['only where underwriting allows', 20_001, 'garage', { keys: 1200 }],
  ['only where the tariff has a row', 20_001, 'road', {}],
])('an add-on is offered at %s', (_why, miles, parking, prices) => {
  const { covers, schedules } = rateRisk(miles, parking);
  const offered = schedules[1]!.lines.slice(1).map(({ id, totalPremium }) => [id, totalPremium]);
  expect(offered).toEqual(Object.entries(prices));
  expect(covers).toEqual(['liability', ...Object.keys(prices)]);
});

test.each([
  ['P1Y', 12, 4000],
  ['P6M', 6, 8000],
  ['P45D', 1, 48_000],
  ['P7D', 1, 48_000],
])('a term of %s is paid monthly in %i of %ip', (policyTerm, payments, totalPremium) => {
  const [monthly] = rateRisk(8000, 'drive', [], { policyTerm }).schedules;
  expect([monthly!.payments, monthly!.lines[0]!.totalPremium]).toEqual([payments, totalPremium]);
});

test.each([
  ['a referral rule holds', 50_001, 'drive', [], ['mileage']],
  ['one driver misses a criterion', 8000, 'drive', [40, 18], ['age']],
  ['both happen', 50_001, 'drive', [18], ['age', 'mileage']],
  ['the tariff has no row', 8000, 'field', [], ['unpriced']],
])('there is no price when %s', (_why, miles, parking, ages, referralReasons) => {
  expect(rateRisk(miles, parking, ages)).toMatchObject({
    status: 'REFERRAL',
    referralReasons,
    schedules: [],
  });
});

test.each([
  [[25], []],
  [[24], ['p1']],
  [
    [19, 40, 24],
    ['p1', 'p3'],
  ],
])('of drivers aged %j, an endorsement names %j', (ages, named) => {
  expect(rateRisk(8000, 'drive', ages)).toMatchObject({
    status: 'QUOTE',
    endorsements: named.map((profileCode) => ({ code: 'YOUNG', profileCode })),
  });
});
