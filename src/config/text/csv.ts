import { splitRecords, type CsvProblem, type CsvRecord } from './csv-records.ts';
import { decodeText } from './decode.ts';

export type { CsvProblem };

export interface CsvRow {
  line: number;
  /** One for each column, trimmed, and otherwise as written. */
  cells: Record<string, string>;
}

export interface Csv {
  /** Required columns are spelt as the caller spelt them, the others as the file does. */
  columns: string[];
  headerLine: number;
  rows: CsvRow[];
  problems: CsvProblem[];
}

interface Header extends CsvRecord {
  delimiter: string;
  missing: string[];
}

/** Other headings that stand for a required column, by its name. */
type Spellings = Readonly<Record<string, readonly string[]>>;

/** The required column that a heading stands for, or else the heading. */
type Naming = (heading: string) => string;

const delimiters = [',', ';', '\t', '|'];
const linesSearchedForHeader = 50;

/**
 * Reads a table as people save it. The header is the first row that names every required column,
 * which also settles the delimiter. A row with a problem is left out. Broken quoting ends the
 * reading, since no later cell can be trusted.
 */
export function readCsv(
  bytes: Uint8Array,
  required: readonly string[],
  spellings: Spellings = {},
): Csv {
  if (isWorkbook(bytes)) return refuse(1, 'This is a workbook or an archive. Save it as CSV.');

  // Some Windows programs still end a file with Ctrl-Z.
  const lines = decodeText(bytes)
    .replaceAll('\x1a', '')
    .split(/\r*\n|\r/);
  const nameOf: Naming = (heading) =>
    required.find((name) =>
      [name, ...(spellings[name] ?? [])].map(columnKey).includes(columnKey(heading)),
    ) ?? heading;
  const header = closestHeader(lines, required, nameOf);
  if (!header) return refuse(1, `There is no header row. It needs ${quoteAll(required)}.`);
  if (header.missing.length > 0) {
    const found = quoteAll(header.cells.filter(Boolean));
    return refuse(
      header.line,
      `The header row lacks ${quoteAll(header.missing)}. It has ${found}.`,
    );
  }

  const names = header.cells.slice(0, header.cells.findLastIndex(Boolean) + 1).map(nameOf);
  const columns = names.filter(Boolean);
  const keys = columns.map(columnKey);
  const repeated = columns.find((name, at) => keys.indexOf(columnKey(name)) < at);
  if (repeated) {
    const both = header.cells.filter((cell) => columnKey(nameOf(cell)) === columnKey(repeated));
    const spelt = new Set(both.map(columnKey)).size > 1 ? ` (${quoteAll(both)})` : '';
    return refuse(header.line, `Two columns are named "${repeated}"${spelt}. Rename one.`);
  }

  const { records, problems } = splitRecords(
    lines.slice(header.line - 1),
    header.line,
    header.delimiter,
  );
  const rows: CsvRow[] = [];
  for (const { line, cells } of records) {
    if (!cells.some(Boolean) || repeatsHeader(cells, header)) continue;
    const surplus = cells.slice(names.length).find(Boolean);
    if (surplus) {
      const mend = `Put quotation marks round a cell that contains ${JSON.stringify(header.delimiter)}.`;
      problems.push({ line, message: `"${surplus}" is beyond the last column. ${mend}` });
    } else {
      const named = names.flatMap((name, at) => (name ? [[name, cells[at] ?? ''] as const] : []));
      rows.push({ line, cells: Object.fromEntries(named) });
    }
  }
  problems.sort((a, b) => a.line - b.line);
  return { columns, headerLine: header.line, rows, problems };
}

/** The header, or failing that the row that comes nearest, so that the problem can point at it. */
function closestHeader(
  lines: readonly string[],
  required: readonly string[],
  nameOf: Naming,
): Header | undefined {
  let closest: Header | undefined;
  for (let at = 0; at < Math.min(lines.length, linesSearchedForHeader); at++) {
    for (const delimiter of delimiters) {
      // A wrapped heading takes a few lines.
      const [record] = splitRecords(lines.slice(at, at + 10), at + 1, delimiter).records;
      if (!record) continue;
      const names = record.cells.map(nameOf);
      const missing = required.filter((name) => !names.includes(name));
      if (missing.length === 0) return { ...record, delimiter, missing };
      if (missing.length < (closest?.missing ?? required).length) {
        closest = { ...record, delimiter, missing };
      }
    }
  }
  return closest;
}

function repeatsHeader(cells: readonly string[], header: Header): boolean {
  return header.cells.every((name, at) => name === (cells[at] ?? ''));
}

export function columnKey(name: string): string {
  return name.toLowerCase().replace(/[\s_\p{Cf}-]/gu, '');
}

function isWorkbook(bytes: Uint8Array): boolean {
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  return signature === 'PK\x03\x04' || signature === '\xd0\xcf\x11\xe0';
}

function quoteAll(names: readonly string[]): string {
  return names.map((name) => `"${name}"`).join(', ');
}

function refuse(line: number, message: string): Csv {
  return { columns: [], headerLine: line, rows: [], problems: [{ line, message }] };
}
