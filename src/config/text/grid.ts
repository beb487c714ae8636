// What a CSV file and a sheet of a workbook have in common.

export interface SheetProblem {
  line: number;
  /** Counted from 1, when one cell is at fault. */
  column?: number;
  message: string;
}

export interface GridRow {
  /** Where the row starts: a quoted cell may run over several lines. */
  line: number;
  /** Trimmed, and otherwise as written. */
  cells: string[];
}

export interface Heading extends GridRow {
  /** What a CSV file's line was split at. */
  delimiter?: string;
}

export interface Grid {
  /** A workbook's sheets have names. */
  name?: string;
  hidden?: boolean;
  /** Each way of reading each of the first rows, any of which may be the header. */
  headings(count: number): Iterable<Heading>;
  /** How many lines have something in them, where that is known without reading each. */
  countLines?(): number;
  /** The header and every row below it, each read as it is wanted. */
  rowsFrom(header: Heading): Iterable<GridRow>;
}

/** Ends the reading of a file, since nothing after this can be trusted. */
export class Unreadable extends Error {
  readonly line: number;

  constructor(message: string, line = 1) {
    super(message);
    this.line = line;
  }
}
