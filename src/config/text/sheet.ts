// Reads a table as people save it, from a CSV file or a workbook.
import { openCsv } from './csv.ts';
import { Unreadable, type Grid, type GridRow, type SheetProblem } from './grid.ts';
import { findHeader, type Header, type Wanted } from './header.ts';
import { openWorkbook } from './workbook.ts';

export type { SheetProblem };

export interface SheetColumn {
  /** A required column is spelt as the caller spelt it, any other as the file does. */
  heading: string;
  /** Its place in the file, from 1. */
  number: number;
  /** Trimmed, and otherwise as written. */
  cells: string[];
}

/** Held by column, which takes a fraction of the memory that an object for each row would. */
export interface Sheet {
  /** A workbook has none. */
  delimiter?: string;
  headerLine: number;
  columns: SheetColumn[];
  /** Where each row is in the file. A row with a problem is left out. */
  lines: number[];
  problems: SheetProblem[];
}

export interface SheetRow {
  line: number;
  cells: Record<string, string>;
}

export interface Limits {
  rows: number;
  cells: number;
}

const unlimited: Limits = { rows: Infinity, cells: Infinity };

function open(bytes: Uint8Array): Grid[] {
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === '\xd0\xcf\x11\xe0') {
    throw new Unreadable(
      'This is an old .xls workbook, or one with a password. Save it as .xlsx with no password, or as CSV.',
    );
  }
  return signature === 'PK\x03\x04' ? openWorkbook(bytes) : [openCsv(bytes)];
}

function requireWithin(limits: Limits, size: Limits, line: number): void {
  if (size.rows <= limits.rows && size.cells <= limits.cells) return;
  const [rows, cells] = [limits.rows, limits.cells].map((each) => each.toLocaleString('en-GB'));
  throw new Unreadable(`A table may have up to ${rows} rows and ${cells} cells.`, line);
}

/** The rows that hold data. One with a problem is noted in the sheet, and left out. */
function* rowsBelow(sheet: Sheet, header: Header, limits: Limits): Generator<GridRow> {
  const { delimiter, names, grid } = header;
  const width = names.findLastIndex(Boolean) + 1;
  const rows = (grid.countLines?.() ?? 0) - header.line;
  requireWithin(limits, { rows, cells: rows * width }, header.line);
  let [rowsRead, cellsRead, isEmpty] = [0, 0, true];
  for (const row of grid.rowsFrom(header)) {
    const { line, cells } = row;
    if (!cells.some(Boolean) || header.cells.every((name, at) => name === (cells[at] ?? '')))
      continue;
    cellsRead += Math.max(width, cells.length);
    requireWithin(limits, { rows: ++rowsRead, cells: cellsRead }, line);
    // In a workbook, a note beside the table cannot have pushed a cell out of its column.
    const surplus = delimiter && cells.length > width && cells.slice(width).find(Boolean);
    if (surplus) {
      const mend = `Put quotation marks round a cell that contains ${JSON.stringify(delimiter)}.`;
      sheet.problems.push({ line, message: `"${surplus}" is beyond the last column. ${mend}` });
    } else if (sheet.columns.some(({ number }) => cells[number - 1]) || delimiter) {
      isEmpty = false;
      yield row;
    }
  }
  if (isEmpty && sheet.problems.length === 0)
    throw new Unreadable('The file has a header but no rows.', header.line);
}

/** For a file too long to hold. The sheet has its columns at once, and its problems as `rows` is read. */
export function openSheet(
  bytes: Uint8Array,
  wanted: Wanted,
  limits = unlimited,
): { sheet: Sheet; rows: Iterable<GridRow> } {
  const sheet: Sheet = { headerLine: 1, columns: [], lines: [], problems: [] };
  const note = (error: unknown): void => {
    if (!(error instanceof Unreadable)) throw error;
    sheet.problems.push({ line: error.line, message: error.message });
  };
  function* untilUnreadable(header: Header): Generator<GridRow> {
    try {
      yield* rowsBelow(sheet, header, limits);
    } catch (error) {
      note(error);
    }
  }
  try {
    const header = findHeader(open(bytes), wanted);
    sheet.delimiter = header.delimiter;
    sheet.headerLine = header.line;
    sheet.columns = header.names.flatMap((heading, at) =>
      heading ? { heading, number: at + 1, cells: [] } : [],
    );
    return { sheet, rows: untilUnreadable(header) };
  } catch (error) {
    note(error);
    return { sheet, rows: [] };
  }
}

export function readSheet(bytes: Uint8Array, wanted: Wanted, limits = unlimited): Sheet {
  const { sheet, rows } = openSheet(bytes, wanted, limits);
  for (const { line, cells } of rows) {
    sheet.lines.push(line);
    for (const column of sheet.columns) column.cells.push(cells[column.number - 1] ?? '');
  }
  return sheet;
}

export function byHeading({ columns }: Sheet, { line, cells }: GridRow): SheetRow {
  const named = columns.map(({ heading, number }) => [heading, cells[number - 1] ?? '']);
  return { line, cells: Object.fromEntries(named) };
}
