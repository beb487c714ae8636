import type { Proposal } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import { found, recordAudit, type Services } from '#server/platform/index.ts';
import { withProposal } from '../proposals/open-proposal.ts';
import { grantProposal } from '../proposals/queries.ts';
import { presentProposal } from '../proposals/service.ts';
import { markTakenUp } from './queries.ts';

/** From now on the offer is a quote like any other. Asking again gives the same one. */
export function takeUpUpsell(
  services: Services,
  caller: Caller,
  proposalCode: string,
): Promise<Proposal> {
  return withProposal(services, caller, proposalCode, async ({ upsell }, tx) => {
    const offer = found(upsell, 'upgrade');
    await markTakenUp(tx, offer.row.proposalCode);
    await recordAudit(tx, caller, { action: 'quoteStarted', subjectId: offer.row.proposalCode });
    // Whoever retrieved the quote may reach its upgrade too.
    if (offer.row.ownerId !== caller.ownerId) await grantProposal(tx, offer.row, caller.ownerId);
    return { ...presentProposal(offer, caller), sourceProposal: { proposalCode } };
  });
}
