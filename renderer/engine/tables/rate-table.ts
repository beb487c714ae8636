import { bandHeadings, columnKey } from '#foundation/column-key.ts';
import { onceFor, onceForEach } from '#foundation/memo.ts';
import type {
  Expression,
  RateColumn,
  RateTable,
  TableExpression,
} from '#schemas/generated/config.ts';

export type Cells = RateColumn['cells'];

/** What picks a row: a value that is one of `cells`, or that lies between `from` and `to`. */
export type Key = { name: string; expression: Expression } & (
  { cells: Cells } | { from: Cells; to: Cells; interpolated?: boolean }
);

const keyOfHeading = onceForEach(columnKey);

const columnsOf = onceFor(
  ({ columns }: RateTable) => new Map(columns.map((each) => [columnKey(each.heading), each])),
);

export function columnOf(table: RateTable, heading: string): RateColumn | undefined {
  return columnsOf(table).get(keyOfHeading(heading));
}

/** Exact keys come first, then bands. Last is any that is interpolated: its bands are points. */
export function keysOf(table: RateTable, { match = {}, interpolate = {} }: TableExpression): Key[] {
  const cellsOf = (heading: string): Cells | undefined => columnOf(table, heading)?.cells;
  const matched = Object.entries(match).map(([name, expression]): Key => {
    const [from, to] = bandHeadings(name).map(cellsOf);
    return from && to
      ? { name, expression, from, to }
      : { name, expression, cells: cellsOf(name) ?? [] };
  });
  const curves = Object.entries(interpolate).map(([name, expression]): Key => {
    const points = cellsOf(name) ?? [];
    return { name, expression, from: points, to: points, interpolated: true };
  });
  return [...matched.sort((a, b) => Number('from' in a) - Number('from' in b)), ...curves];
}

/** A key matches whatever its letter case and spacing. */
export function keyText(value: Cells[number]): string {
  return String(value).toUpperCase().replace(/\s+/g, ' ');
}
