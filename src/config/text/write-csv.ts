// Every CSV file that we write, as a spreadsheet likes it.
import { stringify } from 'csv-stringify/sync';

/** Text never becomes a formula, and a negative number stays a number. */
export type Cell = string | number | null;

/** It opens a file, and is how Excel knows that it is UTF-8. */
export const byteOrderMark = '\ufeff';

export function csvLines(rows: Cell[][], writeNumber: (value: number) => string = String): string {
  return stringify(rows, {
    record_delimiter: 'windows',
    escape_formulas: true,
    // A spreadsheet in another country may split at any of these.
    quoted_match: /[;\t|\r\n]/,
    cast: { number: writeNumber },
  });
}
