import { CsvError, parse } from 'csv-parse/sync';

export interface CsvProblem {
  line: number;
  message: string;
}

export interface CsvRecord {
  /** Where the record starts: a quoted cell may run over several lines. */
  line: number;
  cells: string[];
}

const unclosedQuote = 'A quotation mark opens a cell and is never closed. Close it or remove it.';
const textAfterQuote =
  'Text follows the quotation mark that closes a cell. Quote the whole cell, and double any quotation marks inside it.';

/** Splits lines into trimmed cells, as far as the quoting allows. `firstLine` numbers `lines[0]`. */
export function splitRecords(
  lines: readonly string[],
  firstLine: number,
  delimiter: string,
): { records: CsvRecord[]; problems: CsvProblem[] } {
  const records: CsvRecord[] = [];
  let line = firstLine;

  try {
    parse(lines.join('\n'), {
      delimiter,
      record_delimiter: '\n',
      trim: true,
      relax_column_count: true,
      // A quotation mark inside an unquoted cell (5" pipe) can mean nothing else.
      relax_quotes: true,
      on_record: (cells, context) => {
        records.push({ line, cells: cells.map((cell) => cell.trim()) });
        line = firstLine + context.lines;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // An unclosed quote runs on to the end, or trips over the next quoted cell on a later line.
    const ranOn =
      error.code === 'CSV_QUOTE_NOT_CLOSED' || Number(error.lines) > line - firstLine + 1;
    return { records, problems: [{ line, message: ranOn ? unclosedQuote : textAfterQuote }] };
  }
  return { records, problems: [] };
}
