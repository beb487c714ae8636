import { onceFor } from '#foundation/memo.ts';
import type { LookupRow, LookupTable } from '#schemas/generated/config.ts';

// Indexed once for each table, because every evaluation looks several codes up.
const rowsByCode = onceFor(({ rows }: LookupTable) => ({
  exact: new Map(rows.map((row) => [row.code, row])),
  // Reversed, so that the earlier of two codes that differ only in case wins.
  anyCase: new Map(rows.toReversed().map((row) => [row.code.toUpperCase(), row])),
}));

/** The row with this code, or failing that with this code in another case. */
export function findRow(table: LookupTable, code: string): LookupRow | undefined {
  const { exact, anyCase } = rowsByCode(table);
  return exact.get(code) ?? anyCase.get(code.trim().toUpperCase());
}
