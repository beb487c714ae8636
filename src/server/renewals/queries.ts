import { and, eq, getTableColumns, isNull } from 'drizzle-orm';
import type { TermClaim } from '#domain/renewal/history.ts';
import { found, type Database, type Services, type Visit } from '#server/platform/index.ts';
import {
  claims,
  lockPolicy,
  policies,
  type OpenPolicy,
  type PolicyRow,
} from '#server/policies/index.ts';
import { proposals, type OpenProposal } from '#server/quotes/index.ts';
import { policyNotices, renewals, type RenewalRow } from './tables.ts';

export interface OpenRenewal extends OpenProposal {
  renewal: RenewalRow;
}

/** For work that no caller asked for. */
export async function lockTerm(
  services: Services,
  tx: Database,
  { brand }: Pick<Visit, 'brand'>,
  policyId: string,
): Promise<OpenPolicy> {
  const [policy] = await tx.select().from(policies).where(eq(policies.policyId, policyId));
  return lockPolicy(services, tx, { brand, ownerId: found(policy, 'policy').userId }, policyId);
}

export async function findRenewal(
  { archive }: Services,
  db: Database,
  { brand }: Pick<Visit, 'brand'>,
  policyId: string,
): Promise<OpenRenewal | undefined> {
  const [stored] = await db
    .select({ renewal: renewals, row: proposals })
    .from(renewals)
    .innerJoin(proposals, eq(proposals.sourcePolicyId, renewals.policyId))
    .where(eq(renewals.policyId, policyId));
  if (!stored) return undefined;
  const product = found(await archive.find(db, brand, stored.row.configHash), 'product');
  return { ...stored, product };
}

export async function updateRenewal(
  db: Database,
  renewal: RenewalRow,
  values: Partial<RenewalRow>,
): Promise<RenewalRow> {
  await db.update(renewals).set(values).where(eq(renewals.policyId, renewal.policyId));
  return { ...renewal, ...values };
}

export async function nextTermId(db: Database, policyId: string): Promise<string | undefined> {
  const [next] = await db.select().from(policies).where(eq(policies.sourcePolicyId, policyId));
  return next?.policyId;
}

/** Its own, but for a late one that does not reprice: that counts in the term when it was reported. */
export async function claimsToCount(db: Database, policy: PolicyRow): Promise<TermClaim[]> {
  const ofAccount = eq(policies.accountId, policy.accountId);
  const terms = await db.select().from(policies).where(ofAccount).orderBy(policies.renewalCycle);
  const standing = await db
    .select(getTableColumns(claims))
    .from(claims)
    .innerJoin(policies, eq(policies.policyId, claims.policyId))
    .where(and(ofAccount, isNull(claims.withdrawnAt)))
    .orderBy(claims.occurredDate, claims.claimReference);
  return standing.filter((claim) => {
    const reportedIn = terms.findLast(({ createdAt }) => createdAt <= claim.createdAt);
    return ((!claim.reprices && reportedIn) || claim).policyId === policy.policyId;
  });
}

/** True only the first time that it is asked. */
export async function isFirstNotice(
  tx: Database,
  policyId: string,
  subject: string,
): Promise<boolean> {
  const added = await tx
    .insert(policyNotices)
    .values({ policyId, subject })
    .onConflictDoNothing()
    .returning();
  return added.length > 0;
}

export const termOver = 'term over';

/** It ran to its end, and it has been decided that no term follows. */
export async function hasLapsed(db: Database, policy: PolicyRow, now: Date): Promise<boolean> {
  if (policy.ending || now < policy.expiredAt) return false;
  const { policyId, subject } = policyNotices;
  const isDecided = and(eq(policyId, policy.policyId), eq(subject, termOver));
  return (await db.$count(policyNotices, isDecided)) > 0;
}
