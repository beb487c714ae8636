import { risksOf } from '#domain/referral/referral.ts';
import { closeWork, type Database, type WorkKey } from '#server/platform/index.ts';
import { updateProposalRow } from './queries.ts';
import type { ProposalRow } from './tables.ts';

export function referralWork({ sourcePolicyId, proposalCode }: ProposalRow): WorkKey {
  return { kind: sourcePolicyId ? 'renewal-referred' : 'quote-referred', subjectId: proposalCode };
}

/** Takes a review that still waits out of the queue. */
export async function withdrawReferral(
  tx: Database,
  row: ProposalRow,
  now: Date,
): Promise<ProposalRow> {
  if (row.referral?.status !== 'WAITING') return row;
  await closeWork(tx, referralWork(row), now);
  return updateProposalRow(tx, row, { referral: null });
}

/** After its answers have changed. A review waits on while there is something to decide. */
export async function followReferral(tx: Database, row: ProposalRow): Promise<ProposalRow> {
  const { rating } = row.state;
  return rating && risksOf(rating).length === 0 ? withdrawReferral(tx, row, row.updatedAt) : row;
}
