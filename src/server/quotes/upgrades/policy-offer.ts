import type { Proposal } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/auth/access.ts';
import type { Services } from '#server/platform/services.ts';
import { openRow } from '../proposals/open-proposal.ts';
import { findReachableRow } from '../proposals/queries.ts';
import { present } from '../proposals/service.ts';
import { findLink } from './queries.ts';

/** The upgrade that was offered with the quote that a policy was bought from. */
export async function offerOnPolicy(
  services: Services,
  caller: Caller,
  proposalCode: string,
): Promise<Proposal | undefined> {
  const link = await findLink(services.db, proposalCode);
  const row = link && (await findReachableRow(services.db, caller, link.offerCode));
  const target = row && caller.brand.products.get(row.schemeCode);
  if (!row || !target || target.definition.settings.disabled) return undefined;
  const offer = present(await openRow(services, caller, row), caller);
  return { ...offer, sourceProposal: { proposalCode } };
}
