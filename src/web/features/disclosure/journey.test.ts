import { expect, test } from 'vitest';
import { sectionAfter, stepsOf } from './journey.ts';

/** Sections a, b, c and so on. A capital is complete. */
const sections = (letters: string) =>
  letters.split('').map((one) => ({ id: one.toLowerCase(), complete: one < 'a' }));

test.each([
  ['AbCd', 'b', ['complete', 'current', 'upcoming', 'upcoming']],
  ['AbCd', 'a', ['current', 'next', 'upcoming', 'upcoming']],
  ['ABCD', 'b', ['complete', 'current', 'complete', 'complete']],
])('the progress of %s, seen from %s', (letters, current, states) => {
  expect(stepsOf(sections(letters), current).map(({ state }) => state)).toEqual(states);
});

test.each([
  ['goes to the next, even one already complete', 'ABc', 'a', false, { id: 'b', reopened: false }],
  ['leaves after the last', 'ABC', 'c', false, undefined],
  ['goes back to an earlier gap', 'AbC', 'c', false, { id: 'b', reopened: true }],
  ['as a change, leaves at once', 'ABC', 'a', true, undefined],
  ['as a change, goes to a later gap', 'ABc', 'a', true, { id: 'c', reopened: true }],
])('saving a section %s', (_name, letters, saved, isChange, next) => {
  expect(sectionAfter(sections(letters), saved, isChange)).toEqual(next);
});
