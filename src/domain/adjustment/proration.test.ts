import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '#foundation/calendar.ts';
import { periodsOf } from '../billing/periods.ts';
import { termEnd } from '../term.ts';
import { prorate, prorateChange, totalOf } from './proration.ts';

const termFrom = (start, end) => ({ start, end });
const periodOn = (day, term, payments) =>
  periodsOf(term, payments).filter(({ end }) => day < end)[0];

test.each([
  ['2027-01-31', '2027-02-27', '2027-01-31', '2027-02-28'],
  ['2027-01-31', '2027-02-28', '2027-02-28', '2027-03-31'],
  ['2027-01-31', '2027-03-30', '2027-02-28', '2027-03-31'],
  ['2027-01-31', '2027-04-30', '2027-04-30', '2027-05-31'],
  ['2028-01-30', '2028-02-29', '2028-02-29', '2028-03-30'],
  ['2028-02-29', '2029-02-27', '2029-01-29', '2029-02-28'],
])('with cover from %s, %s is in the month from %s to %s', (first, day, start, end) => {
  expect(periodOn(day, termFrom(first, termEnd(first, 'P1Y')), 12)).toEqual({ start, end });
});

test.each([
  ['£3.10 from 22 March, over the short day', 310, '2027-03-01', '2027-04-01', '2027-03-22', 100],
  ['£3.10 from 31 October, the long day', 310, '2027-10-01', '2027-11-01', '2027-10-31', 10],
  ['£29 on a leap day', 2900, '2028-02-01', '2028-03-01', '2028-02-29', 100],
  [
    '£366 for a leap year, from its second day',
    36_600,
    '2028-01-01',
    '2029-01-01',
    '2028-01-02',
    36_500,
  ],
  ['half of £0.25', 25, '2027-04-01', '2027-05-01', '2027-04-16', 13],
  ['half of a credit of £0.25', -25, '2027-04-01', '2027-05-01', '2027-04-16', -13],
])('%s', (_name, price, start, end, from, amount) => {
  expect(prorate(price, { start, end }, from)).toBe(amount);
});

const april = { period: termFrom('2027-04-01', '2027-05-01') };
const lines = (prices) =>
  prices.map((totalPremium, index) => ({
    coverType: 'OPTIONAL',
    coverGroup: `c${index}`,
    totalPremium,
    taxPercent: 12,
  }));

test('each line is rounded by itself, which prorating the difference would not give', () => {
  // A third of 1001 is 333.67 and of 1003 is 334.33: both 334. A third of their difference is 1.
  const change = prorateChange({
    ...april,
    from: '2027-04-21',
    before: lines([1001, 249]),
    after: lines([1003, 249]),
  });
  expect(change.lines.map(({ side, amount, taxAmount }) => [side, amount, taxAmount])).toEqual([
    ['OLD', -334, -36],
    ['NEW', 334, 36],
  ]);
});

test('four lines refunded one by one give back what was charged, tax included', () => {
  const { lines: refunds } = prorateChange({
    ...april,
    from: '2027-04-01',
    before: lines([1000, 1000, 1000, 1000]),
    after: [],
  });
  expect(refunds.map(({ amount, taxAmount }) => [amount, taxAmount])).toEqual(
    Array.from({ length: 4 }, () => [-1000, -107]),
  );
});

test('a change undone on the same day nets to zero', () => {
  const prices = fc.array(fc.integer({ min: -5000, max: 99_999 }), { maxLength: 4 }).map(lines);
  const days = fc.integer({ min: 0, max: 364 });
  fc.assert(
    fc.property(prices, prices, days, days, (before, after, opening, elapsed) => {
      const start = addDays('2027-06-01', opening);
      const from = addDays(start, elapsed);
      const on = {
        from,
        period: periodOn(from, termFrom(start, addDays(start, 365)), 12),
      };
      const both = [
        prorateChange({ ...on, before, after }),
        prorateChange({ ...on, before: after, after: before }),
      ];
      const tax = both
        .flatMap((each) => each.lines)
        .reduce((total, { taxAmount }) => total + taxAmount, 0);
      expect([totalOf(both[0]) + totalOf(both[1]), tax]).toEqual([0, 0]);
    }),
    { seed: 5, numRuns: 1000 },
  );
});
