import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { contentHash } from './hash.ts';

// Hashes are stored, so the text behind one must never change.
test('a hash is of JSON with its keys in order, and those that are whole numbers first', () => {
  const value = { b: [{ z: 1, Z: undefined, a: null }], 10: 'é', 9: new Date(0), B: [undefined] };
  const text = '{"9":"1970-01-01T00:00:00.000Z","10":"é","B":[null],"b":[{"a":null,"z":1}]}';
  expect(contentHash(value)).toBe(createHash('sha256').update(text).digest('hex'));
});
