import { and, eq, notExists, type SQL } from 'drizzle-orm';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import type { Database } from '#server/platform/db/database.ts';
import { policies, type PolicyRow } from '#server/policies/tables.ts';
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

/** The first term of the policy that a proposal has become. */
export async function policyFrom(
  db: Database,
  proposalCode: string,
): Promise<PolicyRow | undefined> {
  const [policy] = await db.select().from(policies).where(eq(policies.proposalCode, proposalCode));
  return policy;
}

export async function setBasis(
  tx: Database,
  offerCode: string,
  basis: ProposalState,
): Promise<void> {
  await tx.update(upsells).set({ basis }).where(eq(upsells.offerCode, offerCode));
}

export async function linkOffer(
  tx: Database,
  proposalCode: string,
  offerCode: string,
): Promise<void> {
  await tx
    .insert(upsells)
    .values({ proposalCode, offerCode })
    .onConflictDoUpdate({ target: upsells.proposalCode, set: { offerCode, takenUp: false } });
}

/** Does nothing to a proposal that is not an offer. */
export async function markTakenUp(tx: Database, offerCode: string): Promise<void> {
  await tx.update(upsells).set({ takenUp: true }).where(eq(upsells.offerCode, offerCode));
}

/** A filter on proposals. */
export function isNotJustAnOffer(db: Database): SQL {
  const waiting = and(eq(upsells.offerCode, proposals.proposalCode), eq(upsells.takenUp, false));
  return notExists(db.select().from(upsells).where(waiting));
}
