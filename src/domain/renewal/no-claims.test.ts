import { expect, test } from 'vitest';
import { stepDiscount, yearsEarned } from './no-claims.ts';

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

test('six-month terms earn a year at every second renewal', () => {
  expect([0, 1, 2, 3].map((cycle) => yearsEarned('P6M', cycle))).toEqual([0, 1, 0, 1]);
});
