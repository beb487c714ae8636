import { upsellState } from '#domain/proposal/changes/upsell.ts';
import { statusOf } from '#domain/proposal/state/proposal.ts';
import type { Caller } from '#server/identity/index.ts';
import type { Database } from '#server/platform/index.ts';
import { newProposalRow } from '../proposals/new-row.ts';
import type { OpenProposal } from '../proposals/open-proposal.ts';
import {
  deleteProposalRow,
  grantProposal,
  lockAnyProposal,
  updateProposalRow,
} from '../proposals/queries.ts';
import { insertQuotes } from '../proposals/retention.ts';
import type { ProposalRow } from '../proposals/tables.ts';
import { findLink, linkOffer, setBasis } from './queries.ts';

interface Offer {
  row: ProposalRow;
  /** The customer has done nothing with it, so it is still the server's to change. */
  waiting: boolean;
}

async function lockOffer(tx: Database, { proposalCode }: ProposalRow): Promise<Offer | undefined> {
  const link = await findLink(tx, proposalCode);
  const row = link && (await lockAnyProposal(tx, link.offerCode));
  // Read again: it may have been taken up while this waited for the lock.
  return row && { row, waiting: !row.terms && !(await findLink(tx, proposalCode))?.takenUp };
}

/** The row to show as this proposal's upsell, if it has one. */
export async function offerFor(
  tx: Database,
  { brand }: Caller,
  { row, product }: OpenProposal,
): Promise<ProposalRow | undefined> {
  const target = brand.products.get(product.definition.settings.upsell ?? '')?.definition;
  const offer = target && (await lockOffer(tx, row));
  if (!offer || offer.row.schemeCode !== target.schemeCode) return undefined;
  if (offer.waiting && target.settings.disabled) return undefined;
  if (offer.row.ownerId === row.ownerId) return offer.row;
  // The proposal has moved into an account, and the copy of its answers must not stay behind.
  return offer.waiting ? updateProposalRow(tx, offer.row, { ownerId: row.ownerId }) : undefined;
}

/** A visitor's policy belongs to a user, who must be able to reach its upgrade too. */
export async function shareOffer(tx: Database, row: ProposalRow, userId: string): Promise<void> {
  const offer = (await lockOffer(tx, row))?.row;
  if (offer?.ownerId === row.ownerId && offer.ownerId !== userId)
    await grantProposal(tx, offer, userId);
}

export async function withdrawOffer(tx: Database, row: ProposalRow): Promise<void> {
  const offer = await lockOffer(tx, row);
  if (offer?.waiting) await deleteProposalRow(tx, offer.row);
}

/** Makes the offer for a proposal that has been rated, or brings it into line with the answers. */
export async function refreshOffer(
  tx: Database,
  caller: Caller,
  proposal: OpenProposal,
): Promise<OpenProposal> {
  const { row, product, upsell } = proposal;
  const target = caller.brand.products.get(product.definition.settings.upsell ?? '');
  if (!target || target.definition.settings.disabled) return proposal;
  if (statusOf(product, row.state, caller.today) === 'QUOTE_EXPIRED') return proposal;
  const isDue = upsell ? (await lockOffer(tx, row))?.waiting : row.state.rating !== undefined;
  if (!isDue) return proposal;

  const state = upsellState(product, target, row.state, caller);
  if (upsell) {
    await setBasis(tx, upsell.row.proposalCode, row.state);
    const values = { state, configHash: target.hash, updatedAt: caller.now };
    return {
      ...proposal,
      upsell: { row: await updateProposalRow(tx, upsell.row, values), product: target },
    };
  }
  // An earlier offer may be of a scheme that is no longer the upsell.
  await withdrawOffer(tx, row);
  const offer = {
    ...newProposalRow(caller, target, state),
    ownerId: row.ownerId,
    source: row.source,
    partner: row.partner,
    partnerQuoteId: row.partnerQuoteId,
  };
  await insertQuotes(tx, caller.brand, [offer]);
  await linkOffer(tx, {
    proposalCode: row.proposalCode,
    offerCode: offer.proposalCode,
    basis: row.state,
  });
  return { ...proposal, upsell: { row: offer, product: target } };
}
