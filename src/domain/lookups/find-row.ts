import { onceFor } from '#foundation/memo.ts';
import type { TableReading } from '#renderer/engine/index.ts';
import type { LookupRow, LookupTable } from '#schemas/generated/config.ts';
import { cellValue } from './read-cell.ts';

// Indexed once for each table, because every evaluation looks several codes up.
const indexesByCode = onceFor(({ rows }: LookupTable) => {
  const indexes = new Map<string, number>();
  for (const [at, { code }] of rows.entries()) indexes.set(code, at);
  for (const [at, { code }] of rows.entries()) {
    if (!indexes.has(code.toUpperCase())) indexes.set(code.toUpperCase(), at);
  }
  return indexes;
});

function indexOfCode(table: LookupTable, code: string): number {
  const indexes = indexesByCode(table);
  return indexes.get(code) ?? indexes.get(code.trim().toUpperCase()) ?? -1;
}

/** The row with this code, or failing that with this code in another case. */
export function findRow(table: LookupTable, code: string): LookupRow | undefined {
  return table.rows[indexOfCode(table, code)];
}

/** Undefined when there is no such row, or the cell is empty. */
export function findCell(
  table: LookupTable,
  code: string,
  column: string,
): TableReading | undefined {
  const at = indexOfCode(table, code);
  const { source, rows } = table;
  const value = rows[at] && cellValue(table, rows[at], column);
  if (value === undefined) return undefined;
  return { value, source: source && { file: source.file, lines: source.lines.slice(at, at + 1) } };
}
