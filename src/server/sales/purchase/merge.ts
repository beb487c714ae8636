import type { MergeRequest, Proposal } from '#schemas/generated/api.ts';
import { findUser, findVisitor, type Caller } from '#server/identity/index.ts';
import { moveAttempts, moveQuoteMethods } from '#server/money/index.ts';
import { notFound, type Services } from '#server/platform/index.ts';
import {
  listProposalRows,
  lockOwner,
  lockProposal,
  openProposal,
  presentProposal,
  updateProposalRow,
} from '#server/quotes/index.ts';

/** Gives the signed-in caller a proposal that they made, or retrieved, as a visitor. */
export async function mergeProposal(
  services: Services,
  caller: Caller,
  { proposalCode, sourceAccessToken }: MergeRequest,
): Promise<Proposal> {
  const source = await findVisitor(services, caller, sourceAccessToken);
  await services.db.transaction(async (tx) => {
    await lockOwner(tx, caller);
    const owned = await listProposalRows(tx, caller, {});
    if (!source || owned.some((row) => row.proposalCode === proposalCode)) return;
    const row = await lockProposal(tx, source, proposalCode);
    // Knowing enough to retrieve a quote is not enough to take it out of somebody's account.
    if (await findUser(tx, caller.brand.id, row.ownerId)) throw notFound('proposal');
    await updateProposalRow(tx, row, { ownerId: caller.ownerId });
    const owners = { from: source.ownerId, to: caller.ownerId };
    await moveQuoteMethods(tx, proposalCode, owners);
    await moveAttempts(tx, proposalCode, owners);
  });
  return presentProposal(await openProposal(services, caller, proposalCode), caller);
}
