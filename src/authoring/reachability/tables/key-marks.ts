// What a rate table asks of the values that pick its rows.
import { onceFor } from '#foundation/memo.ts';
import { columnOf, keysOf, keyText, order, slotOf, type Key } from '#renderer/engine/index.ts';
import type {
  Expression,
  RateColumn,
  RateTable,
  Scalar,
  TableExpression,
} from '#schemas/generated/config.ts';
import type { Mark } from '../landmarks.ts';

/** A key with this many values is tried in full. */
const mostTried = 120;

export const distinctCells = onceFor((cells: RateColumn['cells']): Scalar[] =>
  [...new Set(cells)].filter((cell) => cell !== null),
);

const columnsOf = (key: Key): RateColumn['cells'][] =>
  'from' in key ? [key.from, key.to] : [key.cells];

/** Values with one outcome fit the same rows. */
export function outcomeOf(key: Key): Mark['outcome'] {
  const values = columnsOf(key).flatMap(distinctCells);
  if ('cells' in key) {
    const texts = new Set(values.map(keyText));
    return (value = '') => texts.has(keyText(value)) && keyText(value);
  }
  const edges = [...new Set(values)].filter((each) => typeof each !== 'boolean').sort(order);
  return key.interpolated ? String : (value) => slotOf(edges, value);
}

/** The columns whose cells an expression may give. */
export function columnsRead(table: RateTable, node: TableExpression): RateColumn[] {
  if (typeof node.column === 'string') return [columnOf(table, node.column) ?? []].flat();
  const keys = keysOf(table, node).flatMap(columnsOf);
  return table.columns.filter(({ cells }) => !keys.includes(cells));
}

/** Carries a mark on a table's value back to its keys. Of a large table, it keeps a row for each outcome. */
export function keyMarks(
  table: RateTable,
  node: TableExpression,
  mark: Mark,
): [Expression, Mark][] {
  const read = columnsRead(table, node);
  const rows = new Map<unknown, number>();
  for (const { cells } of read) {
    for (const [row, cell] of cells.entries()) {
      if (rows.size < mostTried) rows.set(mark.outcome(cell ?? undefined), row);
    }
  }
  const marks = keysOf(table, node).map((key): [Expression, Mark] => {
    const all = columnsOf(key).flatMap(distinctCells);
    const isLarge = all.length > mostTried;
    const some = [...rows.values()].flatMap((row) =>
      columnsOf(key).flatMap((cells) => cells[row] ?? []),
    );
    const rough = mark.rough || isLarge || 'interpolated' in key;
    return [key.expression, { hints: isLarge ? some : all, outcome: outcomeOf(key), rough }];
  });
  if (typeof node.column === 'string') return marks;
  const hints = read.map(({ heading }) => (/^\d+$/.test(heading) ? Number(heading) : heading));
  return [...marks, [node.column, { hints, outcome: String, rough: mark.rough }]];
}
