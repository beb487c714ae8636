import { columnKey } from '#foundation/column-key.ts';
import { isList, isScalar } from '#foundation/data.ts';
import type { Answers } from '#schemas/generated/config.ts';
import type { Sheet, SheetColumn } from '../text/sheet.ts';
import { isNumber } from '../text/written-number.ts';
import type { Meaning } from './cells.ts';
import { ofLiterals, type ColumnName } from './origins.ts';
import type { Use } from './uses.ts';

export type SheetOf = (name: Pick<ColumnName, 'kind' | 'table'>) => Sheet | undefined;

export function columnIn(
  sheet: Sheet | undefined,
  heading: string | undefined,
): SheetColumn | undefined {
  const key = heading === undefined ? undefined : columnKey(heading);
  return sheet?.columns.find((column) => columnKey(column.heading) === key);
}

/** A nought in front makes a code. */
function looksNumeric({ cells }: SheetColumn): boolean {
  return [...new Set(cells)].every((cell) => !cell || (isNumber(cell) && !/^0\d/.test(cell)));
}

const declaredTypes: Partial<Record<string, Meaning['type']>> = {
  number: 'number',
  integer: 'number',
  boolean: 'boolean',
};

function declared({ type, enum: options }: Answers): Pick<Use, 'type' | 'words'> {
  const listed = ofLiterals(isList(options) ? options.filter(isScalar) : []);
  return {
    ...listed,
    type:
      [type]
        .flat()
        .map((each) => declaredTypes[String(each)])
        .find(Boolean) ?? listed.type,
  };
}

/** Two columns that are matched with each other hold numbers if either does, and else the same words. */
function fromPartner(
  { partner }: Use,
  uses: readonly Use[],
  sheetOf: SheetOf,
): Pick<Use, 'type' | 'words'>[] {
  const column = partner && columnIn(sheetOf(partner), partner.heading);
  if (!column) return [];
  const bound = uses.find(
    (use) =>
      use.mayBeEmpty &&
      use.column.table === partner.table &&
      use.column.heading === partner.heading,
  );
  if (bound) return [{ type: bound.type }];
  if (looksNumeric(column)) return [{ type: 'number' }];
  // The rates' keys are the words that count, as a condition's would be.
  return partner.kind === 'rates' ? [{ words: [...new Set(column.cells)] }] : [];
}

/** Of each column that is used or declared. `uses` are the whole brand's. */
export function meaningsOf(
  name: Pick<ColumnName, 'kind' | 'table'>,
  uses: readonly Use[],
  schemas: ReadonlyMap<SheetColumn, Answers>,
  sheetOf: SheetOf,
): Map<SheetColumn, Meaning> {
  const sheet = sheetOf(name);
  const own = uses.filter(({ column }) => column.kind === name.kind && column.table === name.table);
  const columns = new Map(own.map((use) => [use, columnIn(sheet, use.column.heading)]));
  const wide = own.filter(({ column }) => column.heading === undefined);

  const meanings = new Map<SheetColumn, Meaning>();
  for (const column of sheet?.columns ?? []) {
    const schema = schemas.get(column);
    const isText = schema?.type === 'string';
    const named = own.filter((use) => columns.get(use) === column);
    const all = isText || named.some(({ isKey }) => isKey) ? named : [...named, ...wide];
    if (all.length === 0 && !schema) continue;
    const demands = [
      ...all,
      ...all.flatMap((use) => fromPartner(use, uses, sheetOf)),
      declared(schema ?? {}),
    ];
    const words = new Set(demands.flatMap((each) => each.words ?? []));
    const isPlainNumber =
      words.size === 0 && !all.some(({ isKey }) => isKey) && looksNumeric(column);
    meanings.set(column, {
      type: isText
        ? undefined
        : (demands.find(({ type }) => type)?.type ?? (isPlainNumber ? 'number' : undefined)),
      words,
      step: all.find(({ step }) => step)?.step,
      mayBeEmpty:
        name.kind === 'lookups' || all.length === 0 || all.some(({ mayBeEmpty }) => mayBeEmpty),
    });
  }
  return meanings;
}
