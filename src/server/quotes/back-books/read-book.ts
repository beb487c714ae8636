import { referenceColumn } from '#config/back-book-columns.ts';
import { byHeading, openSheet, type SheetRow } from '#config/text/sheet.ts';
import { tidyCell } from '#config/text/written-cell.ts';
import { referenceKey } from '../proposals/reference.ts';
import { matchHeadings, requiredColumns } from './headings.ts';
import type { Loading } from './prefill.ts';
import { spreadsheetDamage } from './read-cell.ts';
import { readRow, type Customer } from './read-row.ts';
import { hasError, type Remark } from './remarks.ts';

/** `firstLines` has the line of each reference that has been met so far. */
function repeatedReference(firstLines: Map<string, number>, { line, cells }: SheetRow): Remark[] {
  const reference = tidyCell(cells[referenceColumn] ?? '');
  const key = referenceKey(reference);
  const first = firstLines.get(key);
  if (first === undefined) firstLines.set(key, line);
  if (first === undefined || !key || spreadsheetDamage(reference)) return [];
  const message = `${referenceColumn} is "${reference}". Line ${first} has the same reference.`;
  return [{ line, severity: 'error', message }];
}

/** A total or a note gets one remark, not one for each cell that it lacks. */
function strayRow({ line, cells }: SheetRow): ReturnType<typeof readRow> | undefined {
  if (cells.dateOfBirth || cells.postalCode) return undefined;
  const start = JSON.stringify(Object.values(cells).find(Boolean) ?? '');
  const message = `The row that starts ${start} has no date of birth or postcode. Add them, or remove the row if it is a total or a note.`;
  return { remarks: [{ line, severity: 'error', message }] };
}

/** Few enough to hold, and well inside the number of values that one statement may carry. */
const batchSize = 200;

/**
 * Gives the customers a batch at a time, until there is an error. It still reads every row, so that
 * `remarks` ends with all that is wrong with the file.
 */
export function* readBook(
  loading: Loading,
  bytes: Uint8Array,
  remarks: Remark[],
): Generator<Customer[]> {
  const { product, book } = loading;
  const required = requiredColumns(product, book);
  const { sheet, rows } = openSheet(bytes, {
    required: Object.keys(required),
    spellings: required,
  });
  const { columns, remarks: onHeadings } = matchHeadings(product, book, sheet);
  remarks.push(...onHeadings);
  const firstLines = new Map<string, number>();
  let isSound = !hasError(remarks);
  let batch: Customer[] = [];
  for (const written of rows) {
    const row = byHeading(sheet, written);
    const { customer, remarks: onCells } = strayRow(row) ?? readRow(loading, columns, row);
    const onRow = [...repeatedReference(firstLines, row), ...onCells];
    remarks.push(...onRow);
    isSound &&= !hasError(onRow) && sheet.problems.length === 0;
    if (isSound && customer) batch.push(customer);
    if (batch.length < batchSize) continue;
    yield batch;
    batch = [];
  }
  for (const problem of sheet.problems) remarks.push({ ...problem, severity: 'error' });
  if (batch.length > 0 && !hasError(remarks)) yield batch;
}
