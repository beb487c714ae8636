// Values that a partner's link asks to have kept with a proposal.
import type { Proposal } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { findRow } from '../../lookups/index.ts';
import type { Product } from '../../product.ts';
import type { Refusal } from '../changes/refusals.ts';
import { isLinkValue } from './link-value.ts';

export type Passthrough = Pick<Proposal, 'passthrough' | 'lookupData'>;

export interface SortedData {
  kept: Passthrough;
  /** What the product does not list, which can only be answers. */
  rest: Answers;
  refusals: Refusal[];
}

/** A code that its table lacks is still kept as it came, so an old link loses nothing. */
export function readPassthrough({ definition, tables }: Product, data: Answers): SortedData {
  const listed = definition.settings.passthrough ?? [];
  const sorted: SortedData = { kept: {}, rest: {}, refusals: [] };
  const { kept } = sorted;
  for (const [key, value] of Object.entries(data)) {
    const entry = listed.find(({ name }) => name === key);
    if (!entry) sorted.rest[key] = value;
    else if (!isLinkValue(value)) sorted.refusals.push({ path: key, code: 'invalidPassthrough' });
    else {
      const table = tables.get(entry.table ?? '');
      const row = table && findRow(table, value);
      kept.passthrough = { ...kept.passthrough, [key]: value };
      if (row) kept.lookupData = { ...kept.lookupData, [key]: { code: row.code, text: row.text } };
    }
  }
  return sorted;
}
