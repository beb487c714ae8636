import type { Proposal } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/auth/access.ts';
import { found } from '#server/platform/http/problem.ts';
import type { Services } from '#server/platform/services.ts';
import { withProposal } from '../proposals/open-proposal.ts';
import { grantRow } from '../proposals/queries.ts';
import { present } from '../proposals/service.ts';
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
    // Whoever retrieved the quote may reach its upgrade too.
    if (offer.row.ownerId !== caller.ownerId) await grantRow(tx, offer.row, caller.ownerId);
    return { ...present(offer, caller), sourceProposal: { proposalCode } };
  });
}
