import type { Proposal } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import type { Services } from '#server/platform/index.ts';
import { openProposalRow } from '../proposals/open-proposal.ts';
import { findReachableProposal } from '../proposals/queries.ts';
import { presentProposal } from '../proposals/service.ts';
import { findLink } from './queries.ts';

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
