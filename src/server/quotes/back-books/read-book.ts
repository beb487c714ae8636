import { referenceColumn } from '#config/back-book-columns.ts';
import { readSheet, rowsOf, type SheetRow } from '#config/text/sheet.ts';
import { tidyCell } from '#config/text/written-cell.ts';
import { referenceKey } from '../proposals/reference.ts';
import { matchHeadings, requiredColumns } from './headings.ts';
import type { Loading } from './prefill.ts';
import { spreadsheetDamage } from './read-cell.ts';
import { readRow, type Customer } from './read-row.ts';
import type { Remark } from './remarks.ts';

function repeatedReferences(rows: readonly SheetRow[]): Remark[] {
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
function strayRow({ line, cells }: SheetRow): ReturnType<typeof readRow> | undefined {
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
  const sheet = readSheet(bytes, { required: Object.keys(required), spellings: required });
  const written = rowsOf(sheet);
  const { columns, remarks } = matchHeadings(product, book, sheet);
  const rows = written.map((row) => strayRow(row) ?? readRow(loading, columns, row));
  return {
    customers: rows.flatMap(({ customer }) => customer ?? []),
    remarks: [
      ...sheet.problems.map((problem): Remark => ({ ...problem, severity: 'error' })),
      ...remarks,
      ...repeatedReferences(written),
      ...rows.flatMap((row) => row.remarks),
    ],
  };
}
