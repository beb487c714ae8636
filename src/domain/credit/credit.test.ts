import { expect, test } from 'vitest';
import { periodsOf } from '../billing/periods.ts';
import { sum } from '../money.ts';
import { aprOf } from './apr.ts';
import { depositMoves } from './deposit.ts';
import { instalmentsOf, prepaidBy } from './instalments.ts';

const times = (count: number, amount: number): number[] => Array(count).fill(amount);

test.each([
  ['three yearly payments', 5000, 2000, 3, 1, 9.7],
  ['a tenth more a year later', 1000, 1100, 1, 1, 10],
  ['1% a month, compounded', 100_000, 8885, 12, 12, 12.7],
  ['a tenth more a month later', 1000, 1100, 1, 12, 213.8],
  ['no charge', 1100, 100, 11, 12, 0],
])('the APR of %s', (_name, credit, amount, count, aYear, apr) => {
  const repayments = times(count, amount).map((_, at) => ({ amount, years: (at + 1) / aYear }));
  expect(aprOf(credit, repayments)).toBe(apr);
});

function planFor(terms: object, prices = times(12, 5000)) {
  return instalmentsOf({ terms, prices, prepaid: prepaidBy(terms, prices) });
}

test.each([
  ['a deposit alone', { depositPercent: 45 }, 27_000, 3000, 60_000],
  ['a charge alone', { chargePercent: 10 }, 5000, 5500, 65_500],
  ['a deposit under one month', { depositPercent: 5, chargePercent: 10 }, 5000, 5500, 65_500],
  ['odd pence in the deposit', { depositPercent: 20, chargePercent: 8 }, 11_996, 4713, 63_839],
])('£600 with %s', (_name, terms, deposit, payment, totalPayable) => {
  expect(planFor(terms)).toMatchObject({ deposit, payments: times(11, payment), totalPayable });
});

test('months that a promotion makes free stay free, and bear no charge', () => {
  const plan = planFor({ depositPercent: 20, chargePercent: 10 }, [0, 0, 0, ...times(9, 5000)]);
  expect(plan).toMatchObject({ deposit: 9000, payments: [0, 0, ...times(9, 4400)] });
});

test('terms that change nothing are no offer of credit', () => {
  expect(planFor({ depositPercent: 5 })).toBeUndefined();
});

test.each([
  ['runs its course', [], undefined, undefined],
  ['has its billing day moved', [{ from: '2027-03-31', day: 12 }], undefined, undefined],
  ['ends in its third month', [], '2027-04-10', -5724],
  ['ends as its third month would begin', [], '2027-03-31', -6360],
])('a deposit comes to nothing over a term that %s', (_name, moves, endsOn, returned) => {
  const periods = periodsOf({ start: '2027-01-31', end: '2028-01-31' }, 12, moves);
  const made = depositMoves([0, ...times(11, 636)], periods, endsOn);
  expect(made[0]?.amount).toBe(6996);
  expect(sum(made.map(({ amount }) => amount))).toBe(0);
  expect(made.find(({ kind }) => kind === 'returned')?.amount).toBe(returned);
});
