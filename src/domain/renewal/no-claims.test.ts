import { expect, test } from 'vitest';
import { discountTable, stepDiscount, yearsEarned } from './no-claims.ts';

const settings = {
  input: 'years',
  stepBack: [0, 0, 0, 1, 2, 3, 3, 3, 3, 3],
  protection: { cover: 'protection', claims: 1 },
};

test.each([
  [0, 0, false, 1],
  [9, 0, false, 9],
  [12, 0, false, 12],
  [5, 1, false, 3],
  [12, 1, false, 3],
  [5, 2, false, 1],
  [5, 0, true, 6],
  [5, 1, true, 5],
  [5, 2, true, 3],
])('%i years with %i claims, protected %s, become %i', (years, claims, isProtected, after) => {
  expect(stepDiscount(settings, { years, claims, isProtected, earned: 1 }).after).toBe(after);
});

test('the table has a row for each year, with and without protection', () => {
  const rows = discountTable({ ...settings, averageDiscounts: [0, 15, 24, 30, 35, 39] });
  expect(rows.map(({ years }) => years)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(rows[5]).toEqual({
    years: 5,
    averageDiscount: 39,
    unprotected: [6, 3, 1, 0],
    protected: [6, 5, 3, 1],
  });
});

test('six-month terms earn a year at every second renewal', () => {
  expect([0, 1, 2, 3].map((cycle) => yearsEarned('P6M', cycle))).toEqual([0, 1, 0, 1]);
});
