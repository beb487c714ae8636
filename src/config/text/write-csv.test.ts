import { expect, test } from 'vitest';
import { csvLines } from './write-csv.ts';

test.each([
  ['=1+1', "'=1+1"],
  ['+44', "'+44"],
  ['-1+1', "'-1+1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['\t=1', '"\'\t=1"'],
  ['a;=1', '"a;=1"'],
  ['a\n=1', '"a\n=1"'],
  ['say "no", Siân', '"say ""no"", Siân"'],
  [-12.5, '-12.5'],
  [null, ''],
])('%j is written as %j', (cell, written) => {
  expect(csvLines([[cell, 'next']])).toBe(`${written},next\r\n`);
});
