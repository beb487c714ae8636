import { expect, test } from 'vitest';
import { firstPage, pagesAfter } from './page-order.ts';

// A page is its letter, with ? if it is blank and ! if it is at fault.
const pages = (text) =>
  text
    .split(' ')
    .map((page) => ({ id: page[0], isBlank: page.includes('?'), isFaulty: page.includes('!') }));

test.each([
  ['a? b?!', false, 'a'],
  ['a b? c?!', false, 'b'],
  ['a b? c!', true, 'c'],
  ['a? b?', false, 'a'],
  ['a b?', false, undefined],
])('arriving at %s, to mend it: %s, starts at %s', (text, toMend, id) => {
  expect(firstPage(pages(text), toMend)).toBe(id);
});

test.each([
  [
    'goes on in order, past a page that no longer applies',
    'a b c d',
    'a c d',
    undefined,
    ['c', 'd'],
  ],
  ['ends a change that touches nothing else', 'a b? c', 'a b? c', [], []],
  ['asks what a change brought up, optional or not', 'a c', 'a b? c d?!', [], ['b', 'd']],
  ['asks again what a change spoilt', 'a b c', 'a b c!', [], ['c']],
  ['still asks what an earlier change brought up', 'a b? d?', 'a b? d?', ['d'], ['d']],
])('%s', (_name, before, after, waiting, expected) => {
  const move = {
    order: ['a', 'b', 'c', 'd'],
    from: 'a',
    before: pages(before),
    after: pages(after),
    waiting,
  };
  expect(pagesAfter(move)).toEqual(expected);
});
