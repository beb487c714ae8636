import { columnKey } from '#foundation/column-key.ts';
import type { Answers, TableSettings } from '#schemas/generated/config.ts';
import { errorAt, type Finding } from '../findings.ts';
import { keyPositionOf, positionOf } from '../source/positions.ts';
import { notA } from '../suggest.ts';
import type { Sheet, SheetColumn } from '../text/sheet.ts';
import { columnIn } from './meanings.ts';
import type { Use } from './uses.ts';

/**
 * The schema of each declared column. A base declares what its own conditions expect, so that still
 * holds of a table that replaces its own, unless the conditions on the column are replaced too.
 */
export function declaredColumns(
  { columns = {} }: Partial<TableSettings>,
  sheet: Sheet,
  uses: readonly Use[],
  isOwn: (file: string) => boolean,
  findings: Finding[],
): Map<SheetColumn, Answers> {
  const schemas = new Map<SheetColumn, Answers>();
  for (const [heading, schema] of Object.entries(columns)) {
    const column = columnIn(sheet, heading);
    const isInherited = !Object.keys(schema).some((key) => isOwn(positionOf(schema, key).file));
    const isRescaled = uses.some(
      ({ column: used, testedIn }) =>
        testedIn && isOwn(testedIn) && columnKey(used.heading ?? '') === columnKey(heading),
    );
    if (column && !(isInherited && isRescaled)) schemas.set(column, schema);
    if (column || isInherited || sheet.columns.length === 0) continue;
    const message = notA(
      heading,
      'a column of the table',
      sheet.columns.map((each) => each.heading),
    );
    findings.push(errorAt(keyPositionOf(columns, heading), 'unknown-column', message));
  }
  return schemas;
}
