import { expect, test } from 'vitest';
import { multiply, ratioOf } from '#foundation/ratio.ts';
import { roundHalfUp, taxWithin } from './money.ts';

test.each([
  [5600, 600],
  [4999, 536],
  [10_000, 1071],
  [14, 2],
  [-14, -2],
])('%ip includes %ip of tax at 12%%', (gross, tax) => expect(taxWithin(gross, 12)).toBe(tax));

test('£10 times 1.005 is 1005p and a half-penny rounds up, where floating point falls short', () => {
  const price = (pence, factor) => {
    const { numerator, denominator } = multiply(ratioOf(pence), ratioOf(factor));
    return roundHalfUp(numerator, denominator);
  };
  expect([price(1000, 1.005), price(100, 1.005), price(50_000_000, 1e-7)]).toEqual([1005, 101, 5]);
});
