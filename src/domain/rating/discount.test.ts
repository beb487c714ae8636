import { expect, test } from 'vitest';
import { discountOn } from './discount.ts';

const monthly = { price: 10_005, payments: 12, start: '2027-01-31', term: 'P1Y' };
const single = { ...monthly, price: 120_060, payments: 1 };
const week = { ...monthly, price: 4000, payments: 1, term: 'P7D' };

test.each([
  ['10% of £100.05 rounds half up', { percent: 10, payments: 3 }, monthly, 1001, '2027-04-30', 3],
  [
    'one payment ends in a short month',
    { amount: 500, payments: 1 },
    monthly,
    500,
    '2027-02-28',
    1,
  ],
  // 1,500 x 4.1% is 61.5 exactly, and 61.49999 in floating point.
  [
    'a decimal percent is exact',
    { percent: 4.1, payments: 2 },
    { ...monthly, price: 1500 },
    62,
    '2027-03-31',
    2,
  ],
  [
    'it is never more than the price',
    { amount: 20_000, payments: 1 },
    monthly,
    10_005,
    '2027-02-28',
    1,
  ],
  ['it never outlasts the term', { percent: 100, payments: 24 }, monthly, 10_005, '2028-01-31', 12],
  [
    'one payment for a year gets 10% of three twelfths',
    { percent: 10, payments: 3 },
    single,
    3002,
    '2028-01-31',
    1,
  ],
  [
    'one payment for a year gets six months of £15',
    { amount: 1500, payments: 6 },
    single,
    9000,
    '2028-01-31',
    1,
  ],
  [
    'one payment for a year gets no more than the months cost',
    { amount: 20_000, payments: 2 },
    single,
    20_010,
    '2028-01-31',
    1,
  ],
  ['a week counts as one month', { amount: 1500, payments: 6 }, week, 1500, '2027-02-07', 1],
])('%s', (_name, offer, schedule, amount, end, payments) => {
  expect(discountOn({ id: 'offer', code: 'OFFER', ...offer }, schedule)).toEqual({
    amount,
    end,
    payments,
  });
});
