import { and, desc, eq, getTableColumns, inArray, isNull, sql } from 'drizzle-orm';
import { policyStatus } from '#domain/policy/policy.ts';
import { policyholderName } from '#domain/purchase/policyholder.ts';
import { describeClaimType } from '#domain/renewal/claim-types.ts';
import { dateAt } from '#foundation/zone.ts';
import type {
  Claim,
  ClaimLink,
  ClaimLinkRequest,
  ClaimStatus,
  ReportedClaim,
} from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import {
  ApiProblem,
  found,
  notFound,
  returnAddress,
  type Database,
  type Services,
} from '#server/platform/index.ts';
import { recordClaimEvent } from '../events.ts';
import { openPolicy } from '../service.ts';
import { policies, type PolicyRow } from '../tables.ts';
import { claims } from './tables.ts';

/** A claim only moves forward, so a report that is repeated or late changes nothing. */
const earlierStatuses: Record<ClaimStatus, ClaimStatus[]> = {
  PENDING: [],
  ACTIVE: ['PENDING'],
  SETTLED: ['PENDING', 'ACTIVE'],
};

/** The claims of every term that has had this number, latest first. */
export async function listClaims(
  { db, archive }: Services,
  caller: Caller,
  policyNumber: string,
): Promise<Claim[]> {
  const { brand, ownerId } = caller;
  const owned = and(
    eq(policies.brand, brand.id),
    eq(policies.userId, ownerId),
    eq(policies.policyNumber, policyNumber),
  );
  if ((await db.$count(policies, owned)) === 0) throw notFound('policy');
  const { claimReference, status, claimType, insuredName, occurredDate } = claims;
  const rows = await db
    .select({
      claim: {
        claimReference,
        status,
        claimType,
        insuredName,
        occurredDate,
        policyId: claims.policyId,
      },
      configHash: policies.configHash,
    })
    .from(claims)
    .innerJoin(policies, eq(policies.policyId, claims.policyId))
    .where(and(owned, isNull(claims.withdrawnAt)))
    .orderBy(desc(occurredDate), desc(claims.createdAt));
  return Promise.all(
    rows.map(async ({ claim, configHash }) => {
      const product = found(await archive.find(db, brand, configHash), 'product');
      return {
        ...claim,
        claimTypeDescription: describeClaimType(product, claim.claimType, caller),
      };
    }),
  );
}

export async function linkToClaim(
  services: Services,
  caller: Caller,
  { policyId, telephone, email, ...addresses }: ClaimLinkRequest,
): Promise<ClaimLink> {
  const { policy, version, product } = await openPolicy(services, caller, policyId);
  if (!caller.brand.products.get(policy.schemeCode)?.definition.settings.onlineClaims) {
    throw new ApiProblem(403, 'online-claims-off', 'This scheme takes no claims online.');
  }
  if (['PENDING', 'NTU', 'VOIDED'].includes(policyStatus(policy, caller.now))) {
    throw new ApiProblem(409, 'cover-not-started', 'Cover has not started on this policy.');
  }
  const { timeZone } = product.definition.formats;
  const lastMoment = new Date((policy.terminatedAt ?? policy.expiredAt).getTime() - 1);
  const url = await services.providers.claims.startClaim({
    policyId,
    policyNumber: policy.policyNumber,
    insuredName: policyholderName(product, version.state),
    firstDay: dateAt(policy.inceptedAt, timeZone),
    lastDay: dateAt(lastMoment, timeZone),
    callbackUrl: returnAddress(caller, 'callbackUrl', addresses.callbackUrl).href,
    privacyPolicyUrl: returnAddress(caller, 'privacyPolicyUrl', addresses.privacyPolicyUrl).href,
    telephone,
    email,
  });
  return { url };
}

/** Gives the policy, whose renewal the claim may change. */
export async function recordClaim(
  tx: Database,
  report: ReportedClaim | undefined,
  now: Date,
): Promise<PolicyRow> {
  if (!report) throw new ApiProblem(422, 'invalid-claim', 'The body is not a whole claim.');
  const { policyId, claim } = report;
  const { status, claimType } = claim;
  const [policy] = await tx.select().from(policies).where(eq(policies.policyId, policyId));
  if (!policy) throw notFound('policy');
  const [changed] = await tx
    .insert(claims)
    .values({ ...claim, policyId, createdAt: now, reprices: true })
    .onConflictDoUpdate({
      target: claims.claimReference,
      set: {
        status,
        claimType: sql`case when ${isNull(claims.correctedAt)} then ${claimType} else ${claims.claimType} end`,
      },
      setWhere: and(eq(claims.policyId, policyId), inArray(claims.status, earlierStatuses[status])),
    })
    // PostgreSQL leaves xmax at 0 in a row that was inserted, and not updated.
    .returning({ ...getTableColumns(claims), isNew: sql<boolean>`xmax = 0` });
  if (changed && !changed.withdrawnAt) {
    const type = changed.isNew ? 'claim.recorded' : 'claim.progressed';
    await recordClaimEvent(tx, type, policy, changed, now);
  }
  return policy;
}
