import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLookupTable } from './lookup-table.ts';

const read = (text: string) => readLookupTable(Buffer.from(text));

test('leading zeros and other columns are kept', () => {
  expect(read('Code,TEXT,Risk Group\n001,"Night\n nurse",2')).toMatchObject({
    table: {
      columns: ['code', 'text', 'Risk Group'],
      rows: [{ code: '001', text: 'Night nurse', 'Risk Group': '2' }],
    },
    problems: [],
  });
});

test('every bad row is reported, and the good ones are kept', () => {
  const { table, problems } = read(
    `code,text\nA,Actor\n,Baker\nA,Artist\nC,\n${'D'.repeat(101)},Dancer`,
  );
  expect(table.rows).toEqual([{ code: 'A', text: 'Actor' }]);
  expect(problems).toEqual([
    { line: 3, message: '"Baker" has no code.' },
    { line: 4, message: 'The code "A" is already used on line 2.' },
    { line: 5, message: 'The code "C" has no text.' },
    { line: 6, message: 'The code is longer than 100 characters.' },
  ]);
});

test('a table needs a row', () => {
  expect(read('code,text\n').problems).toEqual([
    { line: 1, message: 'The file has a header but no rows.' },
  ]);
});

test.each(['area', 'conviction', 'industry', 'occupation', 'vehicle'])(
  'the starter %s table has no problems',
  (name) => {
    const bytes = readFileSync(`product-config/uk-motor/lookups/${name}.csv`);
    expect(readLookupTable(bytes).problems).toEqual([]);
  },
);
