import { expect, test } from 'vitest';
import { numberReader } from './written-number.ts';

test.each([
  ['2,5', ';', [], [2.5]],
  ['£1,200.50', ',', [], [1200.5]],
  ['1 200,5', ';', [], [1200.5]],
  ['−7.5 %', ',', [], [-0.075]],
  ['6E+00', ',', [], [6]],
  ['1.1000000000000001', ',', [], [1.1]],
  ['1,200', ',', [], [1200]],
  ['1,200', ',', ['1,98'], [1.2]],
  ['1,200', ';', ['1.98'], [1200]],
  ['1,200', ';', [], [1200, 1.2]],
  ['1,200', ',', ['1,98', '1.98'], [1200, 1.2]],
  ['1,200', undefined, ['1.98'], [1200]],
  ['1,200', undefined, [], [1200, 1.2]],
  ['1.125', undefined, ['1,98'], [1.125]],
  ...['n/a', '1.2.3', '12,34,5', '1 2', '.', '£5%', '0x10', '1e999'].map(
    (text) => [text, ',', [], []] as const,
  ),
] as const)('%s, between %s and beside %j, may mean %j', (text, delimiter, others, numbers) => {
  expect(numberReader([text, ...others], delimiter)(text)).toEqual(numbers);
});
