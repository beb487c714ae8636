// The partner has the link too, so it only ever opens what the partner sent. The first browser to
// follow it takes the quote, and any other gets a copy of the quote as it was made.
import { hash, randomBytes } from 'node:crypto';
import { and, eq, gt, sql } from 'drizzle-orm';
import { contactOf } from '#domain/purchase/policyholder.ts';
import { sameValue } from '#foundation/data.ts';
import type { Proposal, QuoteLink } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import {
  ApiProblem,
  countUse,
  found,
  type Database,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import {
  bringUpToDate,
  insertQuotes,
  listProposalRows,
  lockAnyProposal,
  newProposalRow,
  newReference,
  openProposal,
  presentProposal,
  proposals,
  refreshOffer,
  startProgress,
  updateProposalRow,
  type ProposalRow,
} from '#server/quotes/index.ts';
import { partnerLinks } from './tables.ts';

/** How the owner's id begins until the link is followed. Nobody has a token for such an owner. */
export const unopenedOwner = 'partner-';

const lifetimeMs = 90 * 86_400_000;
const copiesPerHour = 20;

/** The token is in the fragment, which a browser sends to no server. */
export async function makeLink(tx: Database, visit: Visit, row: ProposalRow): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  const { proposalCode, configHash, state } = row;
  const expiresAt = new Date(visit.now.getTime() + lifetimeMs);
  await tx
    .insert(partnerLinks)
    .values({ tokenHash: hash('sha256', token), proposalCode, configHash, state, expiresAt });
  return `${visit.origin}/retrieve/from/partner#${token}`;
}

type Link = typeof partnerLinks.$inferSelect;

/** Gives the caller the quote itself while nobody has touched it, and otherwise a copy. */
async function handOver(
  { archive }: Services,
  tx: Database,
  caller: Caller,
  { link, row }: { link: Link; row: ProposalRow },
  anyAccount?: boolean,
): Promise<ProposalRow> {
  const { brand, ownerId, now, user } = caller;
  const product = found(await archive.find(tx, brand, link.configHash), 'product');
  const { email } = contactOf(product, link.state);
  if (user && email && email.toLowerCase() !== user.email.toLowerCase() && !anyAccount) {
    const detail = "This quote has another e-mail address than the caller's account.";
    throw new ApiProblem(409, 'other-account', detail);
  }
  const isUntouched = sameValue(row.state, link.state) && !row.terms && !row.referral;
  if (row.ownerId.startsWith(unopenedOwner) && isUntouched) {
    // The partner knows the birth date and postcode, so nobody else may have seen the reference.
    const values = { ownerId, externalReference: newReference(), updatedAt: now };
    return updateProposalRow(tx, row, values);
  }
  await countUse(tx, [{ subject: ['copies of', row.proposalCode], perHour: copiesPerHour }]);
  const { partner, partnerQuoteId } = row;
  const blank = { ...newProposalRow(caller, product, link.state), partner, partnerQuoteId };
  const copy = { ...blank, ...startProgress(product, blank, caller, { origin: 'copy' }) };
  await insertQuotes(tx, brand, [copy]);
  return copy;
}

async function isBought(tx: Database, quoteId: string): Promise<boolean> {
  const hasPolicy = sql`${proposals.state} -> 'policy' is not null`;
  return (await tx.$count(proposals, and(eq(proposals.partnerQuoteId, quoteId), hasPolicy))) > 0;
}

/** Following it again gives the same caller the same proposal. */
export async function followLink(
  services: Services,
  caller: Caller,
  { token, anyAccount }: QuoteLink,
): Promise<Proposal> {
  const proposalCode = await services.db.transaction(async (tx) => {
    const isLive = gt(partnerLinks.expiresAt, caller.now);
    const [stored] = await tx
      .select()
      .from(partnerLinks)
      .where(and(eq(partnerLinks.tokenHash, hash('sha256', token)), isLive));
    const link = found(stored, 'link');
    const locked = await lockAnyProposal(tx, link.proposalCode);
    const row = found(locked?.brand === caller.brand.id ? locked : undefined, 'link');

    const held = await listProposalRows(tx, caller, { schemeCode: row.schemeCode });
    const own = held.find(({ partnerQuoteId }) => partnerQuoteId === row.proposalCode);
    if (!own?.state.policy && (await isBought(tx, row.proposalCode))) {
      throw new ApiProblem(409, 'already-bought', 'This quote is now a policy.');
    }
    if (own) return own.proposalCode;

    const given = await handOver(services, tx, caller, { link, row }, anyAccount);
    await refreshOffer(tx, caller, await bringUpToDate(services, tx, caller, given));
    return given.proposalCode;
  });
  return presentProposal(await openProposal(services, caller, proposalCode), caller);
}
