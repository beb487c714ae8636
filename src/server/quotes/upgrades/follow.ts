// An upgrade is brought into line as it is read, so it is right however its policy came to change.
import type { Product } from '#domain/product.ts';
import { followedState, startingOn } from '#domain/proposal/changes/upsell.ts';
import { startDateOf, type ProposalState } from '#domain/proposal/state/proposal.ts';
import { termEnd } from '#domain/term.ts';
import { sameValue } from '#foundation/data.ts';
import type { Caller } from '#server/identity/index.ts';
import { found, type Database, type Services } from '#server/platform/index.ts';
import type { OpenProposal } from '../proposals/open-proposal.ts';
import { reviseProposal } from '../proposals/revise.ts';
import { coverDaysOf, neverRan } from './handover.ts';
import { findLinkTo, setBasis } from './queries.ts';

/** An offer stored without a basis had the answers as sold, from the start or the end of that term. */
function basisAsSold(source: Product, sold: ProposalState, offerStart?: string): ProposalState {
  const start = startDateOf(source, sold);
  const end = start && termEnd(start, source.definition.settings.policyTerm);
  return offerStart === end ? startingOn(source, sold, end) : sold;
}

/** Gives an offer its policy's present answers. After driveaway cover, it starts as that ends. */
export async function followPolicy(
  services: Services,
  tx: Database,
  caller: Caller,
  proposal: OpenProposal,
): Promise<OpenProposal> {
  const { row, product } = proposal;
  const link = row.state.policy ? undefined : await findLinkTo(tx, row.proposalCode);
  const policy = link && (await services.hooks.policyBoughtFrom(tx, link.proposalCode));
  if (!policy || neverRan(policy)) return proposal;
  const source = found(await services.archive.find(tx, caller.brand, policy.configHash), 'product');

  const isDriveaway = source.definition.settings.kind === 'DRIVEAWAY';

  const was = link.basis ?? basisAsSold(source, policy.asSold, startDateOf(product, row.state));
  const start = isDriveaway ? coverDaysOf(policy, caller).until : undefined;
  const now = startingOn(source, policy.latest, start);
  if (sameValue(was.disclosure, now.disclosure)) return proposal;
  await setBasis(tx, row.proposalCode, now);
  const state = followedState(product, { was, now, edited: row.state }, caller);
  return {
    ...proposal,
    row: await reviseProposal(services, tx, row, { state, updatedAt: caller.now }),
  };
}
