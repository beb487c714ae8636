// Each row that differs between two products, and what a customer must be like to meet it.
import type { Product } from '#domain/product.ts';
import { columnKey } from '#foundation/column-key.ts';
import { sameValue } from '#foundation/data.ts';
import type { Condition } from '#schemas/generated/config.ts';
import { stepsOf } from '#schemas/tariff.ts';
import { everyPlace } from '../../conditions/sources.ts';
import { tableUses, type TableUse } from '../../conditions/table-uses.ts';
import type { Random } from '../../population/random.ts';
import { wishesOfCondition, wishesOfRow, type Wish } from '../../population/wishes.ts';
import { stepRowName, tableRowName } from './rows-read.ts';
import { rowChanges, sizeOfChange, type RowChange } from './table-changes.ts';

export type Side = 'before' | 'after';
export type Products = Record<Side, Product>;

export interface Target {
  name: string;
  /** The product that has the row. */
  side: Side;
  /** The line of the tariff that reads it, if one does. */
  line?: string;
  wishes: (random: Random) => Wish[];
  /** A customer who has this row has met it. Without it, they must be made for it. */
  isRead?: boolean;
  /** A band that came or went may differ from its neighbour only at an edge. */
  isNew?: boolean;
  size: number;
}

function tableTarget(use: TableUse, side: Side, change: RowChange): Target {
  const { node, scope, rule } = use;
  const row = change[side] ?? -1;
  const common = {
    name: tableRowName(use, row),
    side,
    line: rule.line,
    size: change.size,
    isNew: change.before === undefined || change.after === undefined,
  };
  if (!('keys' in use)) {
    const wish = { expression: use.node.lookup, scope, limits: { equals: change.words } };
    return { ...common, isRead: true, wishes: () => [wish] };
  }
  const { column } = node;
  const heading =
    use.table.columns.find(({ heading: each }) => columnKey(each) === change.cells[0]?.heading)
      ?.heading ?? '';
  const equals = Number.isNaN(Number(heading)) ? heading : Number(heading);
  const across =
    typeof column === 'string' ? [] : [{ expression: column, scope, limits: { equals } }];
  const wishes = (): Wish[] => [...wishesOfRow(use.keys, row, scope), ...across];
  return { ...common, isRead: across.length === 0, wishes };
}

const identity = (use: TableUse): string =>
  'keys' in use ? `rates/${use.node.table}` : `lookups/${use.node.table} ${use.node.column}`;

/** Each table with its former self, which a step may have had under another name. */
export function tablePairs(products: Products): Partial<Record<Side, TableUse>>[] {
  const distinct = (product: Product): Map<string, TableUse> =>
    new Map(
      tableUses(product)
        .toReversed()
        .map((use) => [identity(use), use]),
    );
  const [old, next] = [distinct(products.before), distinct(products.after)];
  const gone = new Set([...old].filter(([name]) => !next.has(name)).map(([, use]) => use));
  const pairs = [...next].map(([name, after]) => {
    const isForerunner = (use: TableUse): boolean =>
      use.rule.id === after.rule.id && 'keys' in use === 'keys' in after;
    const before = old.get(name) ?? [...gone].find(isForerunner);
    if (before) gone.delete(before);
    return { before, after };
  });
  const hashOf = (side: Side, use?: TableUse): string | undefined =>
    use && products[side].definition['keys' in use ? 'rates' : 'tables']?.[use.node.table];
  return [
    ...pairs.filter(({ before, after }) => hashOf('before', before) !== hashOf('after', after)),
    ...[...gone].map((before) => ({ before })),
  ];
}

function inTables(products: Products): Target[] {
  return tablePairs(products).flatMap((pair) =>
    rowChanges(pair.before, pair.after).flatMap((change) => {
      const side = change.after === undefined ? 'before' : 'after';
      const use = pair[side];
      return use ? tableTarget(use, side, change) : [];
    }),
  );
}

function ownRows({
  definition,
}: Product): Map<string, { line: string; when?: Condition; factor?: number }> {
  const rows = stepsOf(definition).flatMap(({ line, step: { id, rows: own = [], otherwise } }) =>
    [...own, ...(otherwise === undefined ? [] : [{ when: undefined, factor: otherwise }])].map(
      (row) => [stepRowName(line, id, row.when), { ...row, line }] as const,
    ),
  );
  return new Map(rows);
}

function inSteps(products: Products): Target[] {
  const [old, next] = [ownRows(products.before), ownRows(products.after)];
  return [...new Map([...old, ...next])].flatMap(
    ([name, { line, when = { all: [] } }]): Target[] => {
      const [from, to] = [old.get(name)?.factor, next.get(name)?.factor];
      if (from === to) return [];
      const wishes: Target['wishes'] = (random) => wishesOfCondition(when, undefined, random);
      const [side, isNew] = [to === undefined ? 'before' : 'after', !from || !to] as const;
      return [{ name, side, line, wishes, isNew, isRead: true, size: sizeOfChange(from, to) }];
    },
  );
}

/** A vehicle's group and value come from its row of the catalogue. */
function inCatalogues({ before, after }: Products): Target[] {
  return everyPlace(after.questionnaire).flatMap(({ question: { input }, parent: scope }) => {
    const name = (input.type === 'vehicle' && input.meta?.table) || '';
    const old = new Map(before.tables.get(name)?.rows.map((row) => [row.code, row]));
    const expression = { input: `${input.name}.specification.vehicleCode` };
    return (after.tables.get(name)?.rows ?? [])
      .filter((row) => old.has(row.code) && !sameValue(row, old.get(row.code)))
      .map(({ code }): Target => {
        const wishes = (): Wish[] => [{ expression, scope, limits: { equals: code } }];
        return { name: `${name}: ${code}`, side: 'after', wishes, size: Infinity };
      });
  });
}

/** The largest changes come first, so that they are the last to be left out. */
export function targetsOf(products: Products): Target[] {
  const all = [...inSteps(products), ...inTables(products), ...inCatalogues(products)];
  return all.sort((a, b) => b.size - a.size || 0);
}
