import { expect, test } from 'vitest';
import { byHeading, openSheet, readSheet } from './sheet.ts';

function read(text: string) {
  const { sheet, rows } = openSheet(Buffer.from(text), { required: ['policyNumber', 'name'] });
  return { rows: Array.from(rows, (row) => byHeading(sheet, row)), problems: sheet.problems };
}

test.each([
  ['commas', 'policyNumber,name\n007,"Lee, Jo"\n', 2],
  ['semicolons', 'policyNumber;name\r\n007;Lee, Jo\r\n', 2],
  ['tabs', 'policyNumber\tname\r007\tLee, Jo', 2],
  ['a sep line', 'sep=;\npolicyNumber;name\n007;Lee, Jo', 3],
  [
    'titles and empty rows',
    '"Book" of 2026, by name\n,\n\npolicyNumber,name\n,\n\n007,"Lee, Jo"\n,',
    7,
  ],
  ['headings in other spellings', ' NAME ,Policy Number\n "Lee, Jo" , 007 ', 2],
  ['a wrapped heading', '"Policy\nnumber",name\n007,"Lee, Jo"', 3],
  ['unnamed columns', ',policy_number,name,,\n0,007,"Lee, Jo",,', 2],
  ['a repeated header', 'policyNumber,name\npolicyNumber,name\n007,"Lee, Jo"', 3],
])('a file with %s is read', (_, text, line) => {
  const { rows, problems } = read(text);
  expect(problems).toEqual([]);
  expect(rows).toEqual([{ line, cells: { policyNumber: '007', name: 'Lee, Jo' } }]);
});

test('a row is numbered by the line it starts on', () => {
  const { rows } = read('policyNumber,name\r\n1,"a\r\nb"\r\n\r\n2,5" pipe\r\n');
  expect(rows.map(({ line, cells }) => [line, cells.name])).toEqual([
    [2, 'a\nb'],
    [5, '5" pipe'],
  ]);
});

test('an empty cell between tabs keeps its place', () => {
  const { rows } = read('policyNumber\tnote\tname\n\t\tJo\n2\t"a"\t\n');
  expect(rows.map(({ cells }) => cells)).toEqual([
    { policyNumber: '', note: '', name: 'Jo' },
    { policyNumber: '2', note: 'a', name: '' },
  ]);
});

test.each([
  ['an empty file', '', 1, 'There is no header row. It needs "policyNumber", "name".'],
  [
    'a missing column',
    'Title\npolicyNumber;surname',
    2,
    'lacks "name". It has "policyNumber", "surname"',
  ],
  ['a repeated column', 'policyNumber,name,Note,note', 1, 'Two columns are named "note"'],
  ['an unquoted comma', 'policyNumber,name\n1,Lee, Jo', 2, '"Jo" is beyond the last column'],
  ['an unclosed quote', 'policyNumber,name\n1,a\n2,"b\n3,c\n', 3, 'never closed'],
  [
    'an unclosed quote before a quoted cell',
    'policyNumber,name\n1,"a\n2,b\n3,"c"\n',
    2,
    'never closed',
  ],
  ['text after a closing quote', 'policyNumber,name\n1,"Jo" Lee', 2, 'Quote the whole cell'],
  ['a damaged workbook', 'PK\x03\x04', 1, 'The workbook is damaged'],
])('%s is a problem with its line and cause', (_, text, line, cause) => {
  expect(read(text).problems).toEqual([{ line, message: expect.stringContaining(cause) }]);
});

test('the rows around a bad one are kept', () => {
  const { rows } = read('policyNumber,name\n1,a\n2,b,c\n3,d\n4,"e');
  expect(rows.map(({ cells }) => cells.policyNumber)).toEqual(['1', '3']);
});

test('a file past a limit is refused before its rows are read, and empty rows do not count', () => {
  const within = (text: string) =>
    readSheet(Buffer.from(text), { required: ['a'] }, { rows: 2, cells: 4 });
  expect(within('a,b\n1,2\n,\n3,4\n,').problems).toEqual([]);
  for (const text of ['a\n1\n2\n3', 'a,b,c\n1,2,3\n4,5,6']) {
    expect(within(text)).toMatchObject({
      lines: [],
      problems: [{ message: 'A table may have up to 2 rows and 4 cells.' }],
    });
  }
});

test.each([999, 1000, 2500])('%i long rows keep their cells and lines, up to a fault', (count) => {
  const numbers = Array.from({ length: count }, (_, at) => at);
  const text = `policyNumber,name\r\n${numbers.map((at) => `${at}, "Siân\r\n${at}" \r\n`).join('')}`;
  const rows = numbers.map((at) => ({
    line: 2 + 2 * at,
    cells: { policyNumber: String(at), name: `Siân\n${at}` },
  }));
  expect(read(text.trimEnd())).toEqual({ rows, problems: [] });
  expect(read(`${text}1,"Lee\r\n`)).toMatchObject({ rows, problems: [{ line: 2 + 2 * count }] });
});
