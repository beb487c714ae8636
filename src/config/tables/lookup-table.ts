import lookupEntry from '#schemas/answers/lookup-entry.json' with { type: 'json' };
import type { LookupRow, LookupTable } from '#schemas/generated/config.ts';
import { readSheet, type Sheet, type SheetColumn, type SheetProblem } from '../text/sheet.ts';
import { lostValue, tidyCell } from '../text/written-cell.ts';
import { readCells, type Meaning } from './cells.ts';
import { tableLimits } from './limits.ts';

const longestCode = lookupEntry.properties.code.maxLength;

export const lookupColumns = ['code', 'text'];

function faultIn({ code, text }: LookupRow, earlierLine: number | undefined): string | undefined {
  if (!code) return text ? `"${text}" has no code.` : 'This row has no code.';
  if (!text) return `The code "${code}" has no text.`;
  if (code.length > longestCode) return `The code is longer than ${longestCode} characters.`;
  if (earlierLine) return `The code "${code}" is already used on line ${earlierLine}.`;
  const lost = [code, text].find(lostValue);
  return lost && `The row has "${lost}". ${lostValue(lost)}`;
}

/** Every cell stays text. Those of a column with a meaning are put in their plainest spelling. */
export function toLookupTable(
  sheet: Sheet,
  meanings: ReadonlyMap<SheetColumn, Meaning>,
  file: string,
): { table: LookupTable; problems: SheetProblem[] } {
  const problems = [...sheet.problems];
  const read = readCells(sheet, meanings, problems);
  const columns = sheet.columns.map((column) => {
    const cells = meanings.get(column)?.type === 'boolean' ? undefined : read.get(column);
    return { heading: column.heading, cells: cells ?? column.cells };
  });
  // A row that has all of its keys from the start takes less memory than one that grows.
  const headings = [...lookupColumns, ...columns.map(({ heading }) => heading)];
  const blank = Object.fromEntries(headings.map((heading) => [heading, '']));
  const rows: LookupRow[] = [];
  const lineByCode = new Map<string, number>();
  for (const [at, line] of sheet.lines.entries()) {
    const row: LookupRow = { ...blank, code: '', text: '' };
    for (const { heading, cells } of columns) row[heading] = String(cells[at] ?? '');
    if (/^[='\p{Cf}]|\p{Cf}$/u.test(row.code)) row.code = tidyCell(row.code);
    if (/[^\S ]| {2}/.test(row.text)) row.text = row.text.replace(/\s+/g, ' ');
    const message = faultIn(row, lineByCode.get(row.code));
    if (message) {
      problems.push({ line, message });
    } else {
      rows.push(row);
      lineByCode.set(row.code, line);
    }
  }
  const table = {
    columns: columns.map(({ heading }) => heading),
    rows,
    textColumns: [...meanings].flatMap(([{ heading }, { type }]) =>
      type === 'number' ? [] : heading,
    ),
    source: { file, lines: [...lineByCode.values()] },
  };
  return { table, problems: problems.sort((a, b) => a.line - b.line) };
}

/** A file of lookups/ by itself, with nothing known of how its columns are used. */
export function readLookupTable(bytes: Uint8Array): ReturnType<typeof toLookupTable> {
  return toLookupTable(readSheet(bytes, { required: lookupColumns }, tableLimits), new Map(), '');
}
