// A tree with a level for each key, so that finding a row takes no longer in a large table.
import { kept, onceFor } from '#foundation/memo.ts';
import type { RateTable, TableExpression } from '#schemas/generated/config.ts';
import { order } from '../compare.ts';
import type { Value } from '../numbers.ts';
import { keysOf, keyText, type Cells, type Key } from './rate-table.ts';

export type Edge = number | string;

/** Slot 1 is the first edge itself, slot 2 is between it and the next, and so on. Slot 0 is below. */
export interface Scale {
  edges: Edge[];
  slots: (Branch | undefined)[];
}

/** A number is the index of a row. */
export type Branch = number | Map<string, Branch> | Scale;

export interface RateIndex {
  root: Branch | undefined;
  /** By row, an earlier one that some customer would fit as well. The tree is not whole if there are any. */
  overlaps: Map<number, number>;
}

const mostOverlaps = 20;

/** Not a number for a value that has no place among the edges. */
export function slotOf(edges: readonly Edge[], value: Value): number {
  let [low, high] = [0, edges.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const side = order(value, edges[middle] ?? NaN);
    if (side === 0) return 2 * middle + 1;
    if (side > 0) low = middle + 1;
    else if (side < 0) high = middle;
    else return NaN;
  }
  return value === undefined ? NaN : 2 * low;
}

function grouped<Name>(rows: Iterable<number>, nameOf: (row: number) => Name): Map<Name, number[]> {
  const groups = new Map<Name, number[]>();
  for (const row of rows) kept(groups, nameOf(row), (): number[] => []).push(row);
  return groups;
}

const isEdge = (cell: Cells[number] | undefined): cell is Edge =>
  typeof cell === 'number' || typeof cell === 'string';

function scaleOf(
  rows: readonly number[],
  { from, to }: { from: Cells; to: Cells },
  branchOf: (rows: Set<number>) => Branch | undefined,
): Scale {
  const bounds = rows.flatMap((row) => [from[row], to[row]]).filter(isEdge);
  const edges = [...new Set(bounds)].sort(order);
  const slotAt = (cell: Cells[number] | undefined, open: number): number =>
    isEdge(cell) ? slotOf(edges, cell) : open;
  const starting = grouped(rows, (row) => slotAt(from[row], 0));
  const ended = grouped(rows, (row) => slotAt(to[row], Infinity) + 1);

  const within = new Set<number>();
  let branch: Branch | undefined;
  const slots = Array.from({ length: 2 * edges.length + 1 }, (_, slot) => {
    for (const row of starting.get(slot) ?? []) within.add(row);
    for (const row of ended.get(slot) ?? []) within.delete(row);
    if (starting.has(slot) || ended.has(slot)) branch = branchOf(within);
    return branch;
  });
  return { edges, slots };
}

function build({ lines }: RateTable, keys: readonly Key[]): RateIndex {
  const overlaps = new Map<number, number>();
  const texts = new Map<Cells[number], string>();
  const branchOf = (rows: Iterable<number>, level: number): Branch | undefined => {
    const key = keys[level];
    const [first, second] = rows;
    if (first === undefined || overlaps.size >= mostOverlaps) return undefined;
    if (!key) {
      if (second !== undefined) overlaps.set(Math.max(first, second), Math.min(first, second));
      return first;
    }
    if ('from' in key) return scaleOf([...rows], key, (within) => branchOf(within, level + 1));
    const branches = new Map<string, Branch>();
    for (const [text, group] of grouped(rows, (row) =>
      kept(texts, key.cells[row] ?? null, keyText),
    )) {
      const branch = branchOf(group, level + 1);
      if (branch !== undefined) branches.set(text, branch);
    }
    return branches;
  };
  return { root: branchOf([...lines.keys()], 0), overlaps };
}

const indexesOf = onceFor((table: RateTable) => {
  // Expressions that read different columns by the same keys share a tree.
  const byKeys = new Map<string, RateIndex>();
  return onceFor((expression: TableExpression) => {
    const keys = keysOf(table, expression);
    const names = JSON.stringify(keys.map((key) => [key.name, 'interpolated' in key]));
    return { keys, ...kept(byKeys, names, () => build(table, keys)) };
  });
});

export function indexOf(
  table: RateTable,
  expression: TableExpression,
): RateIndex & { keys: Key[] } {
  return indexesOf(table)(expression);
}
