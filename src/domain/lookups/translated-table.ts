import { onceFor } from '#foundation/memo.ts';
import type { LookupTable } from '#schemas/generated/config.ts';

// Made once, so that a translated table keeps its indexes.
const versionsOf = onceFor((table: LookupTable) =>
  onceFor((translation: LookupTable): LookupTable => {
    const texts = new Map(translation.rows.map(({ code, text }) => [code, text]));
    const rows = table.rows.map((row) => ({ ...row, text: texts.get(row.code) ?? row.text }));
    return { ...table, rows };
  }),
);

/** A table with the texts of `<name>.<language>`. A row that is not there keeps its own. */
export function tableIn(
  tables: ReadonlyMap<string, LookupTable>,
  name: string,
  language?: string,
): LookupTable | undefined {
  const table = tables.get(name);
  const translation = language && tables.get(`${name}.${language}`);
  return table && translation ? versionsOf(table)(translation) : table;
}
