import { expect, test } from 'vitest';
import { prorate } from '../adjustment/proration.ts';
import { periodsOf } from './periods.ts';

// Each period is given by its end and by what it costs at £30 a month.
test.each([
  ['whole months', '2027-03-01', '2027-06-01', 3, [], '04-01 3000, 05-01 3000, 06-01 3000'],
  ['a short month', '2027-01-31', '2027-04-30', 3, [], '02-28 3000, 03-31 3000, 04-30 3000'],
  ['a single payment', '2027-03-01', '2027-06-01', 1, [], '06-01 3000'],
  ['odd days, in the last payment', '2027-03-01', '2027-05-10', 2, [], '04-01 3000, 05-10 3000'],
  [
    'a move to the 16th: 15 of 30 days, and 16 of 31 at the end',
    '2027-03-01',
    '2027-06-01',
    3,
    [{ from: '2027-04-01', day: 16 }],
    '04-01 3000, 04-16 1500, 05-16 3000, 06-01 1548',
  ],
  [
    'a move back to the 10th: 20 of 30 days, and 10 of 30 at the end',
    '2027-03-20',
    '2027-06-20',
    3,
    [{ from: '2027-04-20', day: 10 }],
    '04-20 3000, 05-10 2000, 06-10 3000, 06-20 1000',
  ],
])('periods with %s', (_name, start, end, payments, moves, expected) => {
  const periods = periodsOf({ start, end }, payments, moves);
  const costs = periods.map((one) => `${one.end.slice(5)} ${prorate(3000, one, one.start)}`);
  expect(costs.join(', ')).toBe(expected);
  expect([...periods.map((one) => one.start), end]).toEqual([
    start,
    ...periods.map((one) => one.end),
  ]);
});
