import { expect, test } from 'vitest';
import { readableValue } from './readable.ts';

const inWords = (value: unknown): string =>
  value === undefined ? '–' : readableValue(value, inWords);

test.each([
  [[], '–'],
  [[{ day: 5, dueOn: 'today' }, { day: 9 }], 'Day: 5, Due on: today; Day: 9'],
])('%j reads as "%s"', (value, words) => {
  expect(inWords(value)).toBe(words);
});
