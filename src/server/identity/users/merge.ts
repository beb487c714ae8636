import type { MergeRequest, Proposal } from '#schemas/generated/api.ts';
import { moveQuoteMethods } from '#server/money/payments/quote-methods.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { Services } from '#server/platform/services.ts';
import { openProposal } from '#server/quotes/proposals/open-proposal.ts';
import { listRows, lockOwner, lockRow, updateRow } from '#server/quotes/proposals/queries.ts';
import { present } from '#server/quotes/proposals/service.ts';
import { moveAttempts } from '#server/sales/checkout/attempts.ts';
import { findVisitor, type Caller } from '../auth/access.ts';
import { findUser } from './users.ts';

/** Gives the signed-in caller a proposal that they made, or retrieved, as a visitor. */
export async function mergeProposal(
  services: Services,
  caller: Caller,
  { proposalCode, sourceAccessToken }: MergeRequest,
): Promise<Proposal> {
  const source = await findVisitor(services, caller, sourceAccessToken);
  await services.db.transaction(async (tx) => {
    await lockOwner(tx, caller);
    const owned = await listRows(tx, caller, {});
    if (!source || owned.some((row) => row.proposalCode === proposalCode)) return;
    const row = await lockRow(tx, source, proposalCode);
    // Knowing enough to retrieve a quote is not enough to take it out of somebody's account.
    if (await findUser(tx, caller.brand.id, row.ownerId)) throw notFound('proposal');
    await updateRow(tx, row, { ownerId: caller.ownerId });
    const owners = { from: source.ownerId, to: caller.ownerId };
    await moveQuoteMethods(tx, proposalCode, owners);
    await moveAttempts(tx, proposalCode, owners);
  });
  return present(await openProposal(services, caller, proposalCode), caller);
}
