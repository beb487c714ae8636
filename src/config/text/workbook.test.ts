import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { textCell, workbook } from '#tests/config/workbook.ts';
import { readSheet } from './sheet.ts';

const sheetOf = (cell: string) =>
  `<worksheet><sheetData><row r="3">${textCell('Key')}${textCell('Value')}</row><row r="5">${textCell('k')}${cell}</row></sheetData></worksheet>`;

const read = (bytes: Uint8Array, wanted = {}) =>
  readSheet(bytes, { required: ['key', 'value'], ...wanted });
const holding = (value: number) => sheetOf(`<c><v>${value}</v></c>`);

test.each([
  ['the noise of a float', '<c r="B5"><v>1.2100000000000002</v></c>', '1.21'],
  ["Google's 17.0", '<c r="B5"><v>17.0</v></c>', '17'],
  ['a formula', '<c><f>A1*2</f><v>6E-2</v></c>', '0.06'],
  ['a formula that gives nothing', '<c t="str"><f>""</f><v></v></c>', ''],
  ['a formula with no result', '<c><f>A1*2</f><v/></c>', '=A1*2'],
  ['an error', '<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', '#DIV/0!'],
  ['text in several styles', '<c t="s"><v>0</v></c>', 'Fish & chips'],
  ['a date', '<c s="1"><v>46478</v></c>', '2027-04-01'],
  ['a code', '<c s="2"><v>7</v></c>', '007'],
  ['a sum in pounds', '<c s="3"><v>25.5</v></c>', '£25.5'],
  ['a note beside the table', `<c r="D5"><v>9</v></c>`, ''],
])('a cell with %s is read', (_, cell, expected) => {
  const { columns, lines, problems } = read(workbook([['name="A"', sheetOf(cell)]]));
  expect([columns[1]?.cells, lines, problems]).toEqual([[expected], [5], []]);
});

test('the 0 that a program leaves for a formula is not its result', () => {
  const bytes = workbook(
    [['name="A"', sheetOf('<c><f>A1</f><v>0</v></c>')]],
    '<calcPr fullCalcOnLoad="1"/>',
  );
  expect(read(bytes).columns[1]?.cells).toEqual(['=A1']);
});

test("LibreOffice's title, formulas, percentages, text and errors are read", () => {
  const bytes = readFileSync('tests/fixtures/workbooks/libreoffice.xlsx');
  const { columns, lines } = readSheet(bytes, { required: ['factor', 'check'] });
  expect(lines).toEqual([4, 5, 6]);
  expect(columns.slice(3).map(({ cells }) => cells)).toEqual([
    ['1.98', '1.21', '1.30'],
    ['#DIV/0!', '2027-04-01', '#N/A'],
  ]);
});

test('of several sheets with the columns, one must be singled out', () => {
  const bytes = workbook([
    ['name="Old" state="hidden"', holding(1)],
    ['name="Draft"', holding(2)],
    ['name="Live rates"', holding(3)],
  ]);
  expect(read(bytes).problems[0]?.message).toContain('these columns: "Draft", "Live rates"');
  expect(read(bytes, { preferredSheet: 'live-rates' }).columns[1]?.cells).toEqual(['3']);
  expect(read(bytes, { sheet: 'Old' }).columns[1]?.cells).toEqual(['1']);
  expect(read(bytes, { sheet: 'Drat' }).problems[0]?.message).toContain('Did you mean "Draft"?');
});

test.each([
  [2 ** 30, 'unpacks to more than 256 MB'],
  [100, 'The workbook is damaged'],
])('a megabyte that claims to unpack to %i bytes is refused', (size, cause) => {
  const bytes = workbook([['name="A"', holding(1).padEnd(2 ** 20)]]);
  // The size is 22 bytes before the name, in the zip's directory.
  bytes.writeUInt32LE(size, bytes.lastIndexOf('xl/0.xml') - 22);
  expect(read(bytes).problems).toEqual([{ line: 1, message: expect.stringContaining(cause) }]);
});
