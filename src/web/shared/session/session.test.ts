import { expect, test } from 'vitest';
import { ownAddress } from './session.ts';

const origin = 'https://halden.example';

test('a page of our own keeps its query and fragment', () => {
  expect(ownAddress('/subscription?ref=a%26b#top', origin)).toBe('/subscription?ref=a%26b#top');
});

test.each([
  'https://elsewhere.example/',
  '//elsewhere.example',
  '/\\elsewhere.example',
  '/\t/elsewhere.example',
  '/.//elsewhere.example',
  'javascript:alert(1)',
  '//',
  undefined,
])('a return to %j goes home', (wanted) => {
  expect(ownAddress(wanted, origin)).toBe('/');
});
