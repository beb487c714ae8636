import { and, eq, exists, notExists, type SQL } from 'drizzle-orm';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import type { Database } from '#server/platform/index.ts';
import { proposals } from '../proposals/tables.ts';
import { upsells, type UpsellLink } from './tables.ts';

export async function findLink(
  db: Database,
  proposalCode: string,
): Promise<UpsellLink | undefined> {
  const [link] = await db.select().from(upsells).where(eq(upsells.proposalCode, proposalCode));
  return link;
}

export async function findLinkTo(db: Database, offerCode: string): Promise<UpsellLink | undefined> {
  const [link] = await db.select().from(upsells).where(eq(upsells.offerCode, offerCode));
  return link;
}

export async function setBasis(
  tx: Database,
  offerCode: string,
  basis: ProposalState,
): Promise<void> {
  await tx.update(upsells).set({ basis }).where(eq(upsells.offerCode, offerCode));
}

export async function linkOffer(tx: Database, link: Omit<UpsellLink, 'takenUp'>): Promise<void> {
  await tx
    .insert(upsells)
    .values(link)
    .onConflictDoUpdate({ target: upsells.proposalCode, set: { ...link, takenUp: false } });
}

/** Does nothing to a proposal that is not an offer. */
export async function markTakenUp(tx: Database, offerCode: string): Promise<void> {
  await tx.update(upsells).set({ takenUp: true }).where(eq(upsells.offerCode, offerCode));
}

/** A column of proposals. An offer is linked as it is made, so no wait for a lock can outdate a no. */
export function isAnOffer(db: Database): SQL<boolean> {
  const link = eq(upsells.offerCode, proposals.proposalCode);
  return exists(db.select().from(upsells).where(link)).mapWith(Boolean);
}

/** A filter on proposals. */
export function isNotJustAnOffer(db: Database): SQL {
  const waiting = and(eq(upsells.offerCode, proposals.proposalCode), eq(upsells.takenUp, false));
  return notExists(db.select().from(upsells).where(waiting));
}
