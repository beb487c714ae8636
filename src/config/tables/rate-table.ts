import { indexOf, keysOf, order, type Key } from '#renderer/engine/index.ts';
import type { RateTable, TableExpression } from '#schemas/generated/config.ts';
import type { Sheet, SheetColumn, SheetProblem } from '../text/sheet.ts';
import { readCells, type Meaning } from './cells.ts';

function backwardBands({ lines }: RateTable, key: Key): SheetProblem[] {
  if (!('from' in key)) return [];
  return lines.flatMap((line, row) => {
    const [from, to] = [key.from[row] ?? null, key.to[row] ?? null];
    const isBackward =
      from !== null && to !== null && typeof to !== 'boolean' && order(from, to) > 0;
    return isBackward
      ? { line, message: `"${key.name}" runs from ${from} down to ${to}, so nobody fits this row.` }
      : [];
  });
}

function overlaps(table: RateTable, use: TableExpression): SheetProblem[] {
  const { keys, overlaps: pairs } = indexOf(table, use);
  const names = new Intl.ListFormat('en-GB').format(keys.map(({ name }) => `"${name}"`));
  const shared =
    keys.length > 0 ? `the same ${names}` : 'everybody, since the table is read with no keys';
  return [...pairs].map(([row, earlier]) => ({
    line: table.lines[row] ?? 1,
    message: `This row and the one on line ${table.lines[earlier]} both fit ${shared}. A band includes both of its bounds.`,
  }));
}

/** It keeps only the columns that are used, and is indexed for each of its uses. */
export function toRateTable(
  sheet: Sheet,
  meanings: ReadonlyMap<SheetColumn, Meaning>,
  file: string,
  uses: readonly TableExpression[],
): { table: RateTable; problems: SheetProblem[]; overlaps: SheetProblem[] } {
  const problems = [...sheet.problems];
  const columns = [...readCells(sheet, meanings, problems)].map(([{ heading }, cells]) => ({
    heading,
    cells,
  }));
  const table = { file, lines: sheet.lines, columns };
  const faults =
    problems.length > 0
      ? problems
      : uses.flatMap((use) => keysOf(table, use)).flatMap((key) => backwardBands(table, key));
  // With a cell at fault, the rows that seem to overlap or to be missing would be an echo.
  if (faults.length > 0)
    return { table: { file, lines: [], columns: [] }, problems: faults, overlaps: [] };
  return { table, problems, overlaps: uses.flatMap((use) => overlaps(table, use)) };
}
