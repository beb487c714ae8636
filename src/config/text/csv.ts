import { CsvError, parse } from 'csv-parse/sync';
import { decodeText } from './decode.ts';
import { Unreadable, type Grid, type GridRow } from './grid.ts';

const delimiters = [',', ';', '\t', '|'];

/** A wrapped heading takes a few lines. */
const linesInHeader = 10;

const unclosedQuote = 'A quotation mark opens a cell and is never closed. Close it or remove it.';
const textAfterQuote =
  'Text follows the quotation mark that closes a cell. Quote the whole cell, and double any quotation marks inside it.';

function split(
  text: string,
  { line: firstLine, delimiter }: { line: number; delimiter?: string },
  visit: (row: GridRow) => void,
): Unreadable | undefined {
  let line = firstLine;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      trim: true,
      relax_column_count: true,
      // A quotation mark inside an unquoted cell (5" pipe) can mean nothing else.
      relax_quotes: true,
      on_record: (cells, context) => {
        visit({ line, cells: cells.map((cell) => cell.trim()) });
        line = firstLine + context.lines;
        return null;
      },
    });
    return undefined;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // An unclosed quote runs on to the end, or trips over the next quoted cell on a later line.
    const ranOn =
      error.code === 'CSV_QUOTE_NOT_CLOSED' || Number(error.lines) > line - firstLine + 1;
    return new Unreadable(ranOn ? unclosedQuote : textAfterQuote, line);
  }
}

export function openCsv(bytes: Uint8Array): Grid {
  // Some Windows programs still end a file with Ctrl-Z.
  const text = decodeText(bytes)
    .replaceAll('\x1a', '')
    .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
  return {
    *headings(count) {
      const lines = text.split('\n', count + linesInHeader);
      for (let at = 0; at < Math.min(lines.length, count); at++) {
        for (const delimiter of delimiters) {
          const rows: GridRow[] = [];
          const start = lines.slice(at, at + linesInHeader).join('\n');
          split(start, { line: at + 1, delimiter }, (row) => rows.push(row));
          if (rows[0]) yield { ...rows[0], delimiter };
        }
      }
    },
    countLines() {
      const content = /[^\s,;|"].*/g;
      let count = 0;
      while (content.test(text)) count += 1;
      return count;
    },
    eachRow(header, visit) {
      const above = text.split('\n', header.line - 1);
      const start = above.reduce((length, line) => length + line.length + 1, 0);
      const fault = split(text.slice(start), header, visit);
      if (fault) throw fault;
    },
  };
}
