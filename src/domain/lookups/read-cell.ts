import { columnKey } from '#foundation/column-key.ts';
import type { LookupRow, LookupTable, Scalar } from '#schemas/generated/config.ts';

/** The file's spelling of a column: `riskGroup` finds "Risk Group" and "RISK_GROUP". */
function findColumn(columns: readonly string[], name: string): string | undefined {
  if (columns.includes(name)) return name;
  const key = columnKey(name);
  return columns.find((column) => columnKey(column) === key);
}

/** A row's cell, or undefined when it is empty or the table has no such column. */
export function readCell(row: LookupRow, name: string): string | undefined {
  const column = findColumn(Object.keys(row), name);
  return column === undefined ? undefined : row[column] || undefined;
}

/** A cell as a fact reads it. */
export function cellValue(table: LookupTable, row: LookupRow, name: string): Scalar | undefined {
  const [cell, column = ''] = [readCell(row, name), findColumn(table.columns, name)];
  const isNumber =
    cell && /^-?\d+(\.\d+)?(e[+-]\d+)?$/.test(cell) && !table.textColumns?.includes(column);
  return isNumber ? Number(cell) : cell;
}
