import { expect, test } from 'vitest';
import { returnPathOf } from './paths.ts';

test.each([
  ['?return=quote', '/p'],
  ['', undefined],
  ['?return=//elsewhere.example', undefined],
  ['?return=constructor', undefined],
])('a Change link with "%s" comes back to %s', (search, path) => {
  expect(returnPathOf('/p', search)).toBe(path);
});
