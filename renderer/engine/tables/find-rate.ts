import type { Expression, RateTable, TableExpression } from '#schemas/generated/config.ts';
import type { TableReading } from '../evaluation.ts';
import { approximate, calculate, type Value } from '../numbers.ts';
import { indexOf, slotOf, type Branch, type Scale } from './rate-index.ts';
import { columnOf, keyText, type Cells } from './rate-table.ts';

/** The row at a value, the two on either side of it, or the one at the nearer end. */
function neighbours({ slots }: Scale, slot: number): number[] {
  const near = slot % 2 === 1 ? [slots[slot]] : [slots[slot - 1], slots[slot + 1]];
  return near.filter((row) => typeof row === 'number');
}

function onLine(rows: number[], points: Cells, cells: Cells, at: Value): Value {
  const [x0, x1] = rows.map((row) => points[row] ?? undefined);
  const [y0, y1] = rows.map((row) => cells[row] ?? undefined);
  if (rows.length < 2) return y0;
  const share = calculate('divide', [
    calculate('subtract', [at, x0]),
    calculate('subtract', [x1, x0]),
  ]);
  return calculate('add', [y0, calculate('multiply', [share, calculate('subtract', [y1, y0])])]);
}

/** Undefined when no row fits. `valueOf` works out the keys. */
export function findRate(
  table: RateTable,
  expression: TableExpression,
  valueOf: (key: Expression) => Value,
): TableReading | undefined {
  const { column } = expression;
  const heading = typeof column === 'string' ? column : approximate(valueOf(column));
  const cells = heading === undefined ? undefined : columnOf(table, String(heading))?.cells;
  if (!cells) return undefined;
  const reading = (value: Value, rows: number[]): TableReading | undefined =>
    value === undefined
      ? undefined
      : {
          value,
          source: { file: table.file, lines: rows.map((row) => table.lines[row] ?? 0) },
        };

  const { keys, root } = indexOf(table, expression);
  let branch: Branch | undefined = root;
  for (const key of keys) {
    if (typeof branch !== 'object') return undefined;
    const value = valueOf(key.expression);
    if (branch instanceof Map) {
      branch =
        value === undefined || typeof value === 'object' ? undefined : branch.get(keyText(value));
    } else if ('from' in key && key.interpolated) {
      const rows = neighbours(branch, slotOf(branch.edges, value));
      return reading(onLine(rows, key.from, cells, value), rows);
    } else {
      branch = branch.slots[slotOf(branch.edges, value)];
    }
  }
  return typeof branch === 'number' ? reading(cells[branch] ?? undefined, [branch]) : undefined;
}
