import { expect, test } from 'vitest';
import { newProposal } from '../proposal/state/proposal.ts';
import { correctionsOf, costOf, type CoverLine } from './period-cost.ts';

// April has 30 days, so £30 a month is £1 a day.
const april = { start: '2027-04-01', end: '2027-05-01' };

const product: any = {
  definition: {
    formats: { timeZone: 'Europe/London' },
    tariff: { taxPercent: 12 },
    settings: { roles: {}, promotions: [] },
    underwriting: { covers: [] },
    sections: [],
  },
};

/** A monthly price, and when it takes effect. */
type Change = [price: number, from: string];

function versionOf([totalPremium, from]: Change): any {
  const lines = [{ id: 'main', totalPremium, taxAmount: 0 }];
  const rating = { schedules: [{ type: 'MONTHLY', payments: 12, lines }] };
  return { effectiveAt: new Date(`2027-${from}`), state: { ...newProposal, rating } };
}

/** For a policy that began on 1 March at £30 a month. Changes are in the order that they were made. */
function aprilAfter(changes: Change[], ending?: string, from?: string) {
  const policy: any = {
    inceptedAt: new Date('2027-03-01'),
    ending,
    terminatedAt: from && new Date(`2027-${from}`),
  };
  const versions = [versionOf([3000, '03-01']), ...changes.map(versionOf)];
  return costOf({ product, policy, versions, periods: [april] }, april);
}

const told = (lines: CoverLine[]) =>
  lines.map(({ from, amount }) => `${from.slice(8)}: ${amount}`).join(', ');

const [dearerFrom11th, dearestFrom21st]: [Change, Change] = [
  [4500, '04-11'],
  [6000, '04-21'],
];

test.each<[string, Change[], string]>([
  ['no change', [], '01: 3000'],
  ['a change in March', [[6000, '03-15']], '01: 6000'],
  ['a change on its first day', [[6000, '04-01']], '01: 6000'],
  ['a change on its last day', [[6000, '04-30']], '01: 3000, 30: -100, 30: 200'],
  ['a change in May', [[6000, '05-01']], '01: 3000'],
  ['a change that keeps the price', [[3000, '04-11']], '01: 3000'],
  ['a change after midnight in London', [[6000, '04-10T23:30Z']], '01: 3000, 11: -2000, 11: 4000'],
  [
    'one change after another',
    [dearerFrom11th, dearestFrom21st],
    '01: 3000, 11: -2000, 11: 3000, 21: -1500, 21: 2000',
  ],
  [
    'one backdated over another',
    [dearestFrom21st, dearerFrom11th],
    '01: 3000, 11: -2000, 11: 3000',
  ],
])('April, with %s', (_name, changes, expected) => {
  expect(told(aprilAfter(changes))).toBe(expected);
});

test.each<[string, string, Change[], string]>([
  ['CANCELLED', '04-21', [], '01: 3000, 21: -1000'],
  ['CANCELLED', '04-01', [], ''],
  ['CANCELLED', '05-01', [], '01: 3000'],
  ['CANCELLED', '04-16', [dearestFrom21st], '01: 3000, 16: -1500'],
  ['CANCELLED', '04-21', [dearerFrom11th], '01: 3000, 11: -2000, 11: 3000, 21: -1500'],
  ['VOIDED', '04-21', [], ''],
])('April, %s from %s after the changes %j', (ending, from, changes, expected) => {
  expect(told(aprilAfter(changes, ending, from))).toBe(expected);
});

test.each<[string, Change[], Change[], string]>([
  ['nothing, when it agrees', [dearerFrom11th], [], ''],
  ['a new change', [], [dearerFrom11th], '11: -2000, 11: 3000'],
  [
    'the undoing of a change that was backdated over',
    [dearestFrom21st],
    [dearerFrom11th],
    '11: -2000, 11: 3000, 21: -2000, 21: 1000',
  ],
])('the ledger is sent %s', (_name, posted, since, expected) => {
  const corrections = correctionsOf(aprilAfter([...posted, ...since]), aprilAfter(posted));
  expect(told(corrections)).toBe(expected);
});

test('a correction takes back the tax that was posted', () => {
  const corrections = correctionsOf([], aprilAfter([]));
  expect(corrections).toMatchObject([{ amount: -3000, taxAmount: -321 }]);
});
