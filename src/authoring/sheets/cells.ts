// A text in a spreadsheet's cell, and back.
import { byteOrderMark, csvLines } from '#config/text/write-csv.ts';
import type { WordingRow } from './rows.ts';

/** One row of a sheet. Each sentence of a list has its own. */
export interface Line {
  name: string;
  row: WordingRow;
  index: number;
}

export function linesOf(rows: readonly WordingRow[]): Line[] {
  return rows.flatMap((row) => {
    const name = row.key.join('/');
    const length = Math.max(...Object.values(row.texts).map(({ sentences }) => sentences.length));
    return Array.from({ length }, (_, index) => ({
      name: row.isList ? `${name}/${index + 1}` : name,
      row,
      index,
    }));
  });
}

export const textOf = ({ row, index }: Line, language: string): string =>
  row.texts[language]?.sentences[index] ?? '';

/** What a spreadsheet would take for a formula, or would save again as a number, a date or TRUE. */
const notText = /^'*(\s*[=+\-@＝＋－＠]|[\t\r]|[^\p{L}]*\d[^\p{L}]*$|(true|false)$)/iu;

const toCell = (text: string): string => (notText.test(text) ? `'${text}` : text);

/** A spreadsheet may keep the apostrophe or drop it. */
export const fromCell = (cell: string): string =>
  cell.startsWith("'") && notText.test(cell.slice(1)) ? cell.slice(1) : cell;

export function toSheet(rows: readonly WordingRow[], languages: readonly string[]): string {
  const table = [
    ['key', ...languages],
    ...linesOf(rows).map((line) => [
      line.name,
      ...languages.map((each) => toCell(textOf(line, each))),
    ]),
  ];
  return byteOrderMark + csvLines(table);
}
