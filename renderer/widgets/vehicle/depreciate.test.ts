import { expect, test } from 'vitest';
import { depreciate } from './depreciate.ts';

test.each([
  [2027, [100, 80, 15], 30_005],
  [2026, [100, 80, 15], 24_004],
  [1990, [100, 80, 15], 4501],
  [1990, undefined, 30_005],
])('a £30,005 car of %i, on the scale %j, is worth £%i', (year, percentKept, value) => {
  const input = { name: 'car', type: 'vehicle', meta: { percentKept } };
  expect(depreciate({ year, value: 30_005 }, input, '2027-03-01').value).toBe(value);
});
