// The header is the first row that names every required column. That also settles a CSV file's
// delimiter, and which sheet of a workbook is meant.
import { bandHeadings, columnKey } from '#foundation/column-key.ts';
import { notA } from '../suggest.ts';
import { Unreadable, type Grid, type Heading } from './grid.ts';

export interface Wanted {
  required: readonly string[];
  /** Other headings that stand for a required column, by its name. */
  spellings?: Readonly<Record<string, readonly string[]>>;
  /** The required columns for which a pair, "from" and "to", will do. */
  banded?: readonly string[];
  /** The sheet that must be read. */
  sheet?: string;
  /** The sheet to read, when several would do. */
  preferredSheet?: string;
}

export interface Header extends Heading {
  grid: Grid;
  /** One for each cell. Required columns are spelt as the caller spelt them. */
  names: string[];
  missing: string[];
}

const rowsSearched = 50;

const quoteAll = (names: readonly unknown[]): string =>
  names.map((name) => `"${String(name)}"`).join(', ');

/** The header, or failing that the row that comes nearest, so that the problem can point at it. */
function closestHeader(grid: Grid, { required, spellings = {}, banded = [] }: Wanted): Header[] {
  const known = new Map(
    required.flatMap((name) =>
      [name, ...(spellings[name] ?? [])].map((each) => [columnKey(each), name]),
    ),
  );
  let closest: { header: Header; found: number } | undefined;
  for (const heading of grid.headings(rowsSearched)) {
    const keys = heading.cells.map(columnKey);
    const names = heading.cells.map((cell) => known.get(columnKey(cell)) ?? cell);
    const missing = required.flatMap((name) => {
      if (names.includes(name)) return [];
      const lacking = bandHeadings(name).filter((each) => !keys.includes(columnKey(each)));
      return banded.includes(name) && lacking.length < 2 ? lacking : [name];
    });
    const header = { ...heading, grid, names, missing };
    if (missing.length === 0) return [header];
    const found = required.filter((name) => !missing.includes(name)).length;
    if (found > (closest?.found ?? 0)) closest = { header, found };
  }
  return closest ? [closest.header] : [];
}

function isNamed({ name }: Grid, wanted: string | undefined): boolean {
  return name !== undefined && wanted !== undefined && columnKey(name) === columnKey(wanted);
}

function gridsToSearch(grids: Grid[], { sheet }: Wanted): Grid[] {
  const names = grids.flatMap(({ name }) => name ?? []);
  if (sheet === undefined || names.length === 0) return grids.filter(({ hidden }) => !hidden);
  const named = grids.find((grid) => isNamed(grid, sheet));
  if (!named) throw new Unreadable(notA(sheet, 'a sheet of this workbook', names));
  return [named];
}

function refuseRepeats({ names, cells, line }: Header): void {
  const seen = new Set<string>();
  const repeated = names.find((name) => name && seen.size === seen.add(columnKey(name)).size);
  if (!repeated) return;
  const both = cells.filter((_, at) => columnKey(names[at] ?? '') === columnKey(repeated));
  const spelt = new Set(both.map(columnKey)).size > 1 ? ` (${quoteAll(both)})` : '';
  throw new Unreadable(`Two columns are named "${repeated}"${spelt}. Rename one.`, line);
}

export function findHeader(grids: Grid[], wanted: Wanted): Header {
  const headers = gridsToSearch(grids, wanted)
    .flatMap((grid) => closestHeader(grid, wanted))
    .sort((a, b) => a.missing.length - b.missing.length);
  const whole = headers.filter(({ missing }) => missing.length === 0);
  const preferred = whole.find(({ grid }) => isNamed(grid, wanted.preferredSheet));
  const header = preferred ?? headers[0];
  if (!header)
    throw new Unreadable(`There is no header row. It needs ${quoteAll(wanted.required)}.`);
  if (header.missing.length > 0) {
    const found = quoteAll(header.cells.filter(Boolean));
    throw new Unreadable(
      `The header row lacks ${quoteAll(header.missing)}. It has ${found}.`,
      header.line,
    );
  }
  if (whole.length > 1 && !preferred) {
    const sheets = quoteAll(whole.map(({ grid }) => grid.name));
    const rename = wanted.preferredSheet ? `Name one "${wanted.preferredSheet}", or hide` : 'Hide';
    throw new Unreadable(`More than one sheet has these columns: ${sheets}. ${rename} the others.`);
  }
  refuseRepeats(header);
  return header;
}
