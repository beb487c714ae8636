// Where a product's rules and prices read tables, and each row in words.
import {
  mentionsInCondition,
  mentionsInExpression,
  throughFacts,
} from '#config/checks/references/mentions.ts';
import type { Product } from '#domain/product.ts';
import { onceFor } from '#foundation/memo.ts';
import { keysOf, type Key, type Scope } from '#renderer/engine/index.ts';
import type {
  Expression,
  LookupTable,
  RateTable,
  TableExpression,
} from '#schemas/generated/config.ts';
import { rulesOf, type ProductRule } from './product-rules.ts';
import { scopesOfRule } from './sources.ts';

interface Use<Node, Table> {
  node: Node;
  table: Table;
  scope: Scope;
  rule: ProductRule;
}

export type RateUse = Use<TableExpression, RateTable> & { keys: Key[] };
export type LookupUse = Use<Extract<Expression, { lookup: unknown }>, LookupTable>;
export type TableUse = RateUse | LookupUse;

export const tableUses = onceFor(
  ({ definition, questionnaire, tables, rates }: Product): TableUse[] =>
    rulesOf(definition).flatMap((rule) => {
      const roots = scopesOfRule(questionnaire, rule).flatMap((scope) => [
        ...mentionsInCondition(rule.when, scope),
        ...(rule.expression ? mentionsInExpression(questionnaire, rule.expression, scope) : []),
      ]);
      return throughFacts(questionnaire, roots).flatMap(({ kind, node, scope }): TableUse[] => {
        if (kind !== 'table') return [];
        if ('lookup' in node) {
          const table = tables.get(node.table);
          return table ? [{ node, table, scope, rule }] : [];
        }
        const table = rates.get(node.table);
        return table ? [{ node, table, scope, rule, keys: keysOf(table, node) }] : [];
      });
    }),
);

export const rateUses = (product: Product): RateUse[] =>
  tableUses(product).filter((use) => 'keys' in use);

function keyInWords(key: Key, row: number): string {
  if ('cells' in key) return `${key.name} ${key.cells[row]}`;
  const [from, to] = [key.from[row], key.to[row]];
  if (from === to) return from === null ? `any ${key.name}` : `${key.name} ${from}`;
  if (from === null) return `${key.name} up to ${to}`;
  return to === null ? `${key.name} ${from} or more` : `${key.name} ${from} to ${to}`;
}

/** Such as "age 17 to 24, use Business". It stays the same when the row moves in its file. */
export function rowInWords(use: TableUse, row: number): string {
  if (!('keys' in use)) return use.table.rows[row]?.code ?? '';
  return use.keys.map((key) => keyInWords(key, row)).join(', ');
}
