// What a diff says, in words and in order.
import type { Diff } from '../diff/diff.ts';
import { firstOf, type Block } from './blocks.ts';
import { bookBlocks, productBlocks } from './impact-blocks.ts';

export interface Report extends Diff {
  /** The thresholds that were passed, and the comparisons that could tell nothing. */
  failures: string[];
}

export const title = 'What this change does to customers';

export function outlineOf(report: Report): Block[] {
  const { changes, removals, products, book = [], warnings, failures, seed } = report;
  if (changes.length === 0 && products.length === 0) return [{ note: 'Nothing has changed.' }];
  const alerts: Block[] = [
    { heading: 'Why this fails', items: failures.map((text) => ({ text })) },
    { heading: 'Warnings', items: warnings.map((text) => ({ text })) },
    {
      heading: 'Removed, and customers may hold it',
      items: removals.map(({ kind, from, values, products: where }) => ({
        text: `${kind} ${firstOf(values, 10).join(', ')}${from ? ` from ${from}` : ''} (${where.join(', ')})`,
      })),
    },
  ];
  return [
    ...alerts.filter(({ items }) => items?.length).map((block) => ({ ...block, isAlert: true })),
    ...book.flatMap(bookBlocks),
    ...products.flatMap((product) => productBlocks(product, seed)),
    {
      heading: `Changes (${changes.length})`,
      items: changes.map(({ change, kind, id, details, file, line, products: where }) => ({
        text: `${change} ${kind} ${id} (${where.join(', ')})${file ? ` at ${file}:${line}` : ''}`,
        details,
      })),
    },
  ];
}
