import { CsvError, parse } from 'csv-parse/sync';
import { decodeText } from './decode.ts';
import { Unreadable, type Grid, type GridRow } from './grid.ts';

const delimiters = [',', ';', '\t', '|'];

/** A wrapped heading takes a few lines. */
const linesInHeader = 10;

const unclosedQuote = 'A quotation mark opens a cell and is never closed. Close it or remove it.';
const textAfterQuote =
  'Text follows the quotation mark that closes a cell. Quote the whole cell, and double any quotation marks inside it.';

const rowsAtOnce = 1000;

interface Piece {
  rows: GridRow[];
  /** Where the row after them starts. */
  next: { line: number; offset: number };
  fault?: Unreadable;
}

/** The first `most` rows, or those before a fault. */
function split(
  text: Buffer | string,
  { line: firstLine, delimiter }: { line: number; delimiter?: string },
  most: number,
): Piece {
  const rows: GridRow[] = [];
  let next = { line: firstLine, offset: 0 };
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      trim: true,
      relax_column_count: true,
      // A quotation mark inside an unquoted cell (5" pipe) can mean nothing else.
      relax_quotes: true,
      to: most,
      on_record: (cells, context) => {
        rows.push({ line: next.line, cells: cells.map((cell) => cell.trim()) });
        next = { line: firstLine + context.lines, offset: context.bytes };
        return null;
      },
    });
    return { rows, next };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // An unclosed quote runs on to the end, or trips over the next quoted cell on a later line.
    const ranOn =
      error.code === 'CSV_QUOTE_NOT_CLOSED' || Number(error.lines) > next.line - firstLine + 1;
    return { rows, next, fault: new Unreadable(ranOn ? unclosedQuote : textAfterQuote, next.line) };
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
          const start = lines.slice(at, at + linesInHeader).join('\n');
          const [first] = split(start, { line: at + 1, delimiter }, 1).rows;
          if (first) yield { ...first, delimiter };
        }
      }
    },
    countLines() {
      const content = /[^\s,;|"].*/g;
      let count = 0;
      while (content.test(text)) count += 1;
      return count;
    },
    *rowsFrom({ line, delimiter }) {
      const above = text.split('\n', line - 1);
      const start = above.reduce((length, each) => length + each.length + 1, 0);
      for (let rest = Buffer.from(text.slice(start)); ;) {
        const { rows, next, fault } = split(rest, { line, delimiter }, rowsAtOnce);
        yield* rows;
        if (fault) throw fault;
        if (rows.length < rowsAtOnce) return;
        [line, rest] = [next.line, rest.subarray(next.offset)];
      }
    },
  };
}
