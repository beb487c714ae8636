import type { Proposal } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import { found, recordAudit, type Services } from '#server/platform/index.ts';
import { openProposalRow, withProposal } from '../proposals/open-proposal.ts';
import { findReachableProposal, grantProposal } from '../proposals/queries.ts';
import { presentProposal } from '../proposals/service.ts';
import { findLink, markTakenUp } from './queries.ts';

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

/** The upgrade that was offered with the quote that a policy was bought from. */
export async function offerOnPolicy(
  services: Services,
  caller: Caller,
  proposalCode: string,
): Promise<Proposal | undefined> {
  const link = await findLink(services.db, proposalCode);
  const row = link && (await findReachableProposal(services.db, caller, link.offerCode));
  const target = row && caller.brand.products.get(row.schemeCode);
  if (!row || !target || target.definition.settings.disabled) return undefined;
  const offer = presentProposal(await openProposalRow(services, caller, row), caller);
  return { ...offer, sourceProposal: { proposalCode } };
}
