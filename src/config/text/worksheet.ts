// The cells of one sheet, as the text that a CSV file would hold.
import { addDays, type LocalDate } from '#foundation/calendar.ts';
import { onceForEach } from '#foundation/memo.ts';
import type { GridRow } from './grid.ts';
import { readXml, type Attributes } from './xml.ts';

export interface Workbook {
  strings: readonly string[];
  /** The number format of each style. */
  formats: readonly string[];
  dayNought: LocalDate;
  /** A program wrote it, and may have left 0 where each formula's result belongs. */
  isUncalculated: boolean;
}

interface Cell {
  attributes: Attributes;
  value?: string;
  formula?: string;
}

/** Spreadsheets keep 15 digits. Any more are the noise of binary fractions. */
export const withoutNoise = (number: number): number => Number(number.toPrecision(15));

const lastDay = 2_958_465;

const showsDate = onceForEach((format: string) =>
  /[dy]/i.test(format.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '')),
);

function numberText(number: number, format: string, { dayNought }: Workbook): string {
  if (showsDate(format) && number >= 0 && number <= lastDay)
    return addDays(dayNought, Math.floor(number));
  // Its last digits are lost, and the exponent says so.
  if (number >= 1e15) return number.toExponential(5).toUpperCase();
  const text = String(withoutNoise(number));
  // Without its sign, £25 could be taken for 25 pence.
  if (format.includes('£')) return `£${text}`;
  // A format of noughts is how a spreadsheet keeps a code such as 007.
  return /^00+$/.test(format) && /^\d+$/.test(text) ? text.padStart(format.length, '0') : text;
}

function textOf({ attributes: { t = 'n', s }, value, formula }: Cell, workbook: Workbook): string {
  const hasNoResult =
    value === undefined ||
    (t === 'n' && (value === '' || (value === '0' && workbook.isUncalculated)));
  if (formula !== undefined && hasNoResult) return `=${formula || 'FORMULA()'}`;
  if (!value) return '';
  if (t === 'n') return numberText(Number(value), workbook.formats[Number(s ?? 0)] ?? '', workbook);
  if (t === 'b') return value === '0' ? 'FALSE' : 'TRUE';
  if (t === 'd') return value.slice(0, 'yyyy-MM-dd'.length);
  const text = t === 's' ? (workbook.strings[Number(value)] ?? '#REF!') : value;
  return text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
}

/** From 0: "C7" is in column 2. */
function columnOf(reference: string): number {
  let column = 0;
  for (const letter of /^[A-Z]{1,3}/.exec(reference)?.[0] ?? 'A') {
    column = column * 26 + parseInt(letter, 36) - 9;
  }
  return column - 1;
}

export function* rowsIn(xml: Uint8Array, workbook: Workbook): Generator<GridRow> {
  const done: GridRow[] = [];
  let row: GridRow = { line: 0, cells: [] };
  let cell: Cell = { attributes: {} };
  let column = -1;
  const reading = readXml(xml, {
    open(name, attributes) {
      if (name === 'row')
        [row, column] = [{ line: Number(attributes.r ?? row.line + 1), cells: [] }, -1];
      if (name !== 'c') return;
      cell = { attributes };
      column = attributes.r ? columnOf(attributes.r) : column + 1;
    },
    close(name, content) {
      if (name === 'v' || name === 't') cell.value = (cell.value ?? '') + content;
      if (name === 'f') cell.formula = content;
      if (name === 'row') done.push(row);
      const text = name === 'c' && textOf(cell, workbook).trim();
      if (!text) return;
      while (row.cells.length < column) row.cells.push('');
      row.cells[column] = text;
    },
  });
  while (!reading.next().done) yield* done.splice(0);
}
