import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { rewrite } from './rewrite.ts';

test.each([
  [
    'a value on its line',
    '{ "a":1, /* why */ "b" : 2.50 }',
    { a: 3, b: 2.5 },
    '{ "a":3, /* why */ "b" : 2.50 }',
  ],
  [
    'a key after a comment',
    '{\n\t"a": 1 // one\n}\n',
    { a: 1, b: [1, 2] },
    '{\n\t"a": 1, // one\n\t"b": [1, 2]\n}\n',
  ],
  [
    'a removal between comments',
    '{\r\n  "a": 1, // one\r\n  "b": 2,\r\n  // three\r\n  "c": 3,\r\n}',
    { a: 1, c: 3 },
    '{\r\n  "a": 1, // one\r\n  // three\r\n  "c": 3,\r\n}',
  ],
  [
    'a move, with its comments',
    '[\n  // first\n  { "id": "a" },\n  { "id": "b" } // second\n]',
    [{ id: 'b' }, { id: 'a' }],
    '[\n  { "id": "b" }, // second\n  // first\n  { "id": "a" }\n]',
  ],
  ['a new name', '{\n  // why\n  "a": 1\n}', { b: 1 }, '{\n  // why\n  "b": 1\n}'],
  [
    'a line that grows too long',
    '{ "a": 1 }',
    { a: 1, b: 'x'.repeat(90) },
    `{\n  "a": 1,\n  "b": "${'x'.repeat(90)}"\n}`,
  ],
])('%s', (_, text, value, expected) => {
  expect(rewrite(text, value)).toBe(expected);
});

test('any text becomes any value, wherever its comments are', () => {
  const { object } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(1, 'a,//', true), tie('object'), tie('list')),
    list: fc.array(tie('value'), { maxLength: 3 }),
    object: fc.dictionary(fc.constantFrom('a', 'b', 'id'), tie('value'), { noNullPrototype: true }),
  }));
  const gaps = fc.infiniteStream(fc.constantFrom('', ' ', '\n  ', ' // x, }\n', '/* y,\n */'));
  fc.assert(
    fc.property(object, object, gaps, (from, to, gap) => {
      const text = JSON.stringify(from).replace(
        /"[^"]*"|\w+|./g,
        (each) => each + gap.next().value,
      );
      const faults: [] = [];
      expect(parse(rewrite(text, to), faults, { allowTrailingComma: true })).toEqual(to);
      expect(faults).toEqual([]);
    }),
    { numRuns: 300 },
  );
});
