import { contentHash } from '#config/hash.ts';
import type { ProposalRow } from './tables.ts';

/** Stands for all that is being bought. Terms are accepted, and a payment is made, for one revision. */
export function revisionOf({
  configHash,
  state,
}: Pick<ProposalRow, 'configHash' | 'state'>): string {
  const { records: _who, pricedOn: _day, validUntil: _until, policy: _bought, ...offer } = state;
  return contentHash([configHash, offer]);
}
