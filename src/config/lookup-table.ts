import lookupEntry from '#schemas/answers/lookup-entry.json' with { type: 'json' };
import type { LookupRow, LookupTable } from '#schemas/generated/config.ts';
import { readCsv, type CsvProblem } from './text/csv.ts';

const longestCode = lookupEntry.properties.code.maxLength;

/** Reads a file of lookups/. Every cell stays text, so a code keeps its leading zeros. */
export function readLookupTable(bytes: Uint8Array): { table: LookupTable; problems: CsvProblem[] } {
  const { columns, rows: read, problems } = readCsv(bytes, ['code', 'text']);
  const rows: LookupRow[] = [];
  const lineByCode = new Map<string, number>();

  for (const { line, cells } of read) {
    const row = { ...cells, code: cells.code ?? '', text: (cells.text ?? '').replace(/\s+/g, ' ') };
    const message = faultIn(row, lineByCode.get(row.code));
    if (message) {
      problems.push({ line, message });
    } else {
      rows.push(row);
      lineByCode.set(row.code, line);
    }
  }

  if (rows.length === 0 && problems.length === 0) {
    problems.push({ line: 1, message: 'The table has a header but no rows.' });
  }
  return { table: { columns, rows }, problems: problems.sort((a, b) => a.line - b.line) };
}

function faultIn({ code, text }: LookupRow, earlierLine: number | undefined): string | undefined {
  if (!code) return text ? `"${text}" has no code.` : 'This row has no code.';
  if (!text) return `The code "${code}" has no text.`;
  if (code.length > longestCode) return `The code is longer than ${longestCode} characters.`;
  if (earlierLine) return `The code "${code}" is already used on line ${earlierLine}.`;
  return undefined;
}
