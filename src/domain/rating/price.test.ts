import { expect, test } from 'vitest';
import { multiply, ratioOf } from '#foundation/ratio.ts';
import { perPayment } from './price.ts';

const tariff = { taxPercent: 12, lines: [] };

test.each([
  ['a price that divides evenly', [120_060], 12, 10_005, 1072],
  ['83.5p rounds up', [1002], 12, 84, 9],
  ['83.42p rounds down', [1001], 12, 83, 9],
  ['100.5p rounds up, where floating point falls short', [100, 1.005], 1, 101, 11],
  ['rounding after each factor would give 1002p', [1000, 1.0005, 1.0005], 1, 1001, 107],
  ['rounding the year before dividing it would give 84p', [10_016, 0.1], 12, 83, 9],
  ['a factor of nothing is free', [2500, 0], 12, 0, 0],
])('a payment is rounded once: %s', (_why, factors, payments, totalPremium, taxAmount) => {
  const price = factors.map((factor) => ratioOf(factor)).reduce(multiply);
  expect(perPayment('main', price, payments, tariff)).toEqual({
    id: 'main',
    totalPremium,
    taxAmount,
  });
});

test.each([
  [0, 0],
  [5, 1000],
  [12, 2250],
  [17.5, 3128],
  [20, 3500],
])('at %d per cent, £210 includes %ip of tax', (taxPercent, taxAmount) => {
  const line = perPayment('main', ratioOf(21_000), 1, { ...tariff, taxPercent });
  expect(line.taxAmount).toBe(taxAmount);
});
