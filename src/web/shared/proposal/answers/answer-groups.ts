import type { Place, SummaryRow } from '#renderer/engine/index.ts';

/** Neighbouring rows that belong to the same driver, claim or the like. */
export interface Run<Row> {
  /** The entry that they are in, if any. */
  owner: Place | undefined;
  rows: Row[];
}

export function runsOf<Row extends SummaryRow>(
  rows: readonly Row[],
  ownerOf: (place: Place) => Place | undefined,
): Run<Row>[] {
  const runs: Run<Row>[] = [];
  for (const row of rows) {
    const owner = ownerOf(row.place);
    const last = runs.at(-1);
    if (last && last.owner?.path === owner?.path) last.rows.push(row);
    else runs.push({ owner, rows: [row] });
  }
  return runs;
}

/** The nearest entry of a loop that a place is in, such as a claim. */
export function loopEntryOf({ parent }: Place): Place | undefined {
  if (!parent?.question.dottedName) return undefined;
  return parent.entry === undefined ? loopEntryOf(parent) : parent;
}

/** The entry of a repeating section that a place is in: an additional driver. */
export function sectionEntryOf({ parent }: Place): Place | undefined {
  return parent?.question.dottedName ? sectionEntryOf(parent) : parent;
}
