import { and, eq, ne } from 'drizzle-orm';
import { policyStatus } from '#domain/policy/policy.ts';
import { policyholderName } from '#domain/purchase/policyholder.ts';
import { claimTypesOf, describeClaimType } from '#domain/renewal/claim-types.ts';
import { formatDate } from '#foundation/format.ts';
import { dateAt } from '#foundation/zone.ts';
import type { Claim, ClaimParams, NewClaim } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import {
  ApiProblem,
  found,
  invalidField,
  recordAudit,
  type Services,
} from '#server/platform/index.ts';
import { claims, lockPolicy, type OpenPolicy } from '#server/policies/index.ts';
import { newReference } from '#server/quotes/index.ts';
import { reviseForClaim } from '#server/renewals/index.ts';

function requireCover({ policy, product }: OpenPolicy, caller: Caller, day: string): void {
  if (['PENDING', 'NTU', 'VOIDED'].includes(policyStatus(policy, caller.now))) {
    throw new ApiProblem(409, 'cover-not-started', 'Cover has not started on this policy.');
  }
  const { formats } = product.definition;
  const lastMoment = Number(policy.terminatedAt ?? policy.expiredAt) - 1;
  const first = dateAt(policy.inceptedAt, formats.timeZone);
  const last = dateAt(new Date(Math.min(lastMoment, Number(caller.now))), formats.timeZone);
  if (day >= first && day <= last) return;
  const days = { first: formatDate(first, formats), last: formatDate(last, formats) };
  throw invalidField(
    'occurredDate',
    'outsideCover',
    caller.translate('admin.claims.outside', days),
  );
}

export function recordClaimFor(
  services: Services,
  caller: Caller,
  policyId: string,
  reported: NewClaim,
): Promise<Claim> {
  return services.db.transaction(async (tx) => {
    const open = await lockPolicy(services, tx, caller, policyId);
    const types = claimTypesOf(open.product);
    if (!types.includes(reported.claimType))
      throw invalidField('claimType', 'enum', `It must be one of ${types.join(', ')}.`);
    requireCover(open, caller, reported.occurredDate);
    const claim: Claim = {
      claimReference: `CL-${newReference()}`,
      status: 'ACTIVE',
      insuredName: policyholderName(open.product, open.version.state),
      ...reported,
    };
    await tx.insert(claims).values({ ...claim, policyId, createdAt: caller.now });
    const after = { ...claim, claimType: describeClaimType(open.product, claim.claimType, caller) };
    await recordAudit(tx, caller, { action: 'claimRecorded', subjectId: policyId, after });
    await reviseForClaim(services, tx, open.policy, caller.now);
    return claim;
  });
}

/** Settling it again changes nothing. */
export function settleClaim(
  services: Services,
  caller: Caller,
  { claimReference }: ClaimParams,
): Promise<void> {
  return services.db.transaction(async (tx) => {
    const isThisOne = eq(claims.claimReference, claimReference);
    const { policyId, status } = found(
      (await tx.select().from(claims).where(isThisOne))[0],
      'claim',
    );
    await lockPolicy(services, tx, caller, policyId);
    const settled = await tx
      .update(claims)
      .set({ status: 'SETTLED' })
      .where(and(isThisOne, ne(claims.status, 'SETTLED')))
      .returning();
    if (settled.length === 0) return;
    await recordAudit(tx, caller, {
      action: 'claimSettled',
      subjectId: policyId,
      before: { [`${claimReference}: status`]: status },
      after: { [`${claimReference}: status`]: 'SETTLED' },
    });
  });
}
