import { brandOf, type Database, type Services } from '#server/platform/index.ts';
import { followVerdicts } from '../checks/verdict.ts';
import { isPartnersQuote, recordRating } from './events.ts';
import { updateProposalRow } from './queries.ts';
import { followReferral } from './referral.ts';
import { revisionOf } from './revision.ts';
import type { ProposalRow } from './tables.ts';

/** Stores a change to what is being bought. A new revision voids the terms and any card page. */
export async function reviseProposal(
  services: Services,
  tx: Database,
  row: ProposalRow,
  values: Partial<ProposalRow>,
): Promise<ProposalRow> {
  const voidsTerms = row.terms !== null && row.terms.revision !== revisionOf({ ...row, ...values });
  if (voidsTerms) await services.hooks.proposalRevised(services, tx, row.proposalCode);
  const revised = await updateProposalRow(tx, row, {
    ...values,
    ...(voidsTerms && { terms: null }),
  });
  if (isPartnersQuote(revised)) {
    const product = await services.archive.find(tx, brandOf(services, row), revised.configHash);
    await recordRating(tx, product, revised, row);
  }
  await followVerdicts(services, tx, revised, revised.updatedAt);
  return followReferral(tx, revised);
}
