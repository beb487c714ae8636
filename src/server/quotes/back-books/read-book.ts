import { referenceColumn } from '#config/back-book-columns.ts';
import { readCsv, type CsvRow } from '#config/text/csv.ts';
import { referenceKey } from '../proposals/reference.ts';
import { matchHeadings, requiredColumns } from './headings.ts';
import type { Loading } from './prefill.ts';
import { spreadsheetDamage, tidyCell } from './read-cell.ts';
import { readRow, type Customer } from './read-row.ts';
import type { Remark } from './remarks.ts';

function repeatedReferences(rows: readonly CsvRow[]): Remark[] {
  const firstLines = new Map<string, number>();
  return rows.flatMap(({ line, cells }): Remark[] => {
    const reference = tidyCell(cells[referenceColumn] ?? '');
    const key = referenceKey(reference);
    const first = firstLines.get(key);
    if (first === undefined) firstLines.set(key, line);
    if (first === undefined || !key || spreadsheetDamage(reference)) return [];
    const message = `${referenceColumn} is "${reference}". Line ${first} has the same reference.`;
    return [{ line, severity: 'error', message }];
  });
}

/** A total or a note gets one remark, not one for each cell that it lacks. */
function strayRow({ line, cells }: CsvRow): ReturnType<typeof readRow> | undefined {
  if (cells.dateOfBirth || cells.postalCode) return undefined;
  const start = JSON.stringify(Object.values(cells).find(Boolean) ?? '');
  const message = `The row that starts ${start} has no date of birth or postcode. Add them, or remove the row if it is a total or a note.`;
  return { remarks: [{ line, severity: 'error', message }] };
}

/** Reads every row, so that one run names all that is wrong with a file. */
export function readBook(
  loading: Loading,
  bytes: Uint8Array,
): { customers: Customer[]; remarks: Remark[] } {
  const { product, book } = loading;
  const required = requiredColumns(product, book);
  const csv = readCsv(bytes, Object.keys(required), required);
  const isEmpty = csv.rows.length === 0 && csv.problems.length === 0;
  const problems = isEmpty
    ? [{ line: csv.headerLine, message: 'The file has a header but no rows.' }]
    : csv.problems;
  const { columns, remarks } = matchHeadings(product, book, csv);
  const rows = csv.rows.map((row) => strayRow(row) ?? readRow(loading, columns, row));
  return {
    customers: rows.flatMap(({ customer }) => customer ?? []),
    remarks: [
      ...problems.map((problem): Remark => ({ ...problem, severity: 'error' })),
      ...remarks,
      ...repeatedReferences(csv.rows),
      ...rows.flatMap((row) => row.remarks),
    ],
  };
}
