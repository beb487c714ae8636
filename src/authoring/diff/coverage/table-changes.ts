// What differs between two tables, row by row. A row is known by its keys, not by its place.
import { columnKey } from '#foundation/column-key.ts';
import { rowInWords, type TableUse } from '../../conditions/table-uses.ts';

type Cells = (row: number) => unknown;

export interface RowChange {
  words: string;
  /** Its index in each table that has it. */
  before?: number;
  after?: number;
  /** The cells that differ, the one that moves furthest first. */
  cells: { heading: string; from: unknown; to: unknown }[];
  /** How far that is, as a share of the smaller value. */
  size: number;
}

/** By heading, the columns that give values. Of a lookup, only the one that is read counts. */
function valuesOf(use: TableUse | undefined): Map<string, Cells> {
  if (!use) return new Map();
  if (!('keys' in use)) {
    const heading =
      use.table.columns.find((each) => columnKey(each) === columnKey(use.node.column)) ?? '';
    return new Map([[columnKey(heading), (row) => use.table.rows[row]?.[heading]]]);
  }
  const keyCells = use.keys.flatMap((key) => ('cells' in key ? [key.cells] : [key.from, key.to]));
  const columns = use.table.columns.filter(({ cells }) => !keyCells.includes(cells));
  return new Map(columns.map(({ heading, cells }) => [columnKey(heading), (row) => cells[row]]));
}

function rowsOf(use: TableUse | undefined): Map<string, number> {
  if (!use) return new Map();
  const rows = 'keys' in use ? use.table.lines : use.table.rows;
  return new Map(rows.map((_, row) => [rowInWords(use, row), row]));
}

/** A change that has no size may be the largest. */
export function sizeOfChange(from: unknown, to: unknown): number {
  const [a, b] = [Number(from), Number(to)];
  const size = Math.abs(a - b) / Math.min(Math.abs(a), Math.abs(b));
  return Number.isNaN(size) ? Infinity : size;
}

export function rowChanges(old: TableUse | undefined, next: TableUse | undefined): RowChange[] {
  const [oldRows, nextRows] = [rowsOf(old), rowsOf(next)];
  const [oldValues, nextValues] = [valuesOf(old), valuesOf(next)];
  const headings = [...new Set([...oldValues.keys(), ...nextValues.keys()])];
  return [...new Set([...nextRows.keys(), ...oldRows.keys()])].flatMap((words) => {
    const [before, after] = [oldRows.get(words), nextRows.get(words)];
    const cells = headings
      .map((heading) => ({
        heading,
        from: before === undefined ? undefined : oldValues.get(heading)?.(before),
        to: after === undefined ? undefined : nextValues.get(heading)?.(after),
      }))
      .filter(({ from, to }) => from !== to)
      .sort((a, b) => sizeOfChange(b.from, b.to) - sizeOfChange(a.from, a.to) || 0);
    const [first] = cells;
    return first ? { words, before, after, cells, size: sizeOfChange(first.from, first.to) } : [];
  });
}
