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
const lineFeed = 0x0a;

interface Piece {
  rows: GridRow[];
  /** Where the row after them starts. */
  nextLine: number;
  fault?: Unreadable;
}

const dialect = {
  record_delimiter: '\n',
  trim: true,
  relax_column_count: true,
  // A quotation mark inside an unquoted cell (5" pipe) can mean nothing else.
  relax_quotes: true,
};

/** The parser can give each record's line, but that more than doubles the time that it takes. */
function numbered(records: readonly string[][], firstLine: number): Piece {
  let nextLine = firstLine;
  const rows = records.map((cells) => {
    const line = nextLine;
    nextLine += 1 + (cells.join('').match(/\n/g)?.length ?? 0);
    return { line, cells: cells.map((cell) => cell.trim()) };
  });
  return { rows, nextLine };
}

/** The first `most` rows, or those before a fault. */
function split(
  text: Buffer | string,
  { line, delimiter }: { line: number; delimiter?: string },
  most: number,
): Piece {
  const first = (to: number): Piece =>
    numbered(to > 0 ? parse(text, { ...dialect, delimiter, to }) : [], line);
  try {
    return first(most);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const { rows, nextLine } = first(Number(error.records));
    // An unclosed quote runs on to the end, or trips over the next quoted cell on a later line.
    const ranOn =
      error.code === 'CSV_QUOTE_NOT_CLOSED' || Number(error.lines) > nextLine - line + 1;
    const fault = new Unreadable(ranOn ? unclosedQuote : textAfterQuote, nextLine);
    return { rows, nextLine, fault };
  }
}

function afterLines(text: Buffer, count: number): Buffer {
  let start = 0;
  for (let line = 0; line < count; line++) start = text.indexOf(lineFeed, start) + 1 || text.length;
  return text.subarray(start);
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
      for (let rest = afterLines(Buffer.from(text), line - 1); ;) {
        const { rows, nextLine, fault } = split(rest, { line, delimiter }, rowsAtOnce);
        yield* rows;
        if (fault) throw fault;
        if (rows.length < rowsAtOnce) return;
        [line, rest] = [nextLine, afterLines(rest, nextLine - line)];
      }
    },
  };
}
