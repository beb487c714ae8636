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
  const problems: CsvProblem[] = [];
  let line = firstLine;

  try {
    parse(lines.join('\n'), {
      delimiter,
      record_delimiter: '\n',
      trim: true,
      relax_column_count: true,
      relax_quotes: true,
      on_record: (cells, context) => {
        if (cells.some(swallowsLines)) problems.push({ line, message: unclosedQuote });
        else records.push({ line, cells: cells.map((cell) => cell.trim()) });
        line = firstLine + context.lines;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const message = error.code === 'CSV_QUOTE_NOT_CLOSED' ? unclosedQuote : textAfterQuote;
    problems.push({ line, message });
  }
  return { records, problems };
}

// Relaxed quoting lets 5" through, but also lets an unclosed quote run on to the next quoted cell.
// The parser then leaves both marks in, and the second does not close on the first one's line.
function swallowsLines(cell: string): boolean {
  return /^"[^"]*\n/.test(cell);
}
