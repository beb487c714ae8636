import type { ClaimEvent, PolicyEvent } from '#schemas/generated/api.ts';
import { recordEvent, type Database } from '#server/platform/index.ts';
import { priceOf } from '#server/quotes/index.ts';
import type { claims } from './claims/tables.ts';
import type { OpenPolicy } from './service.ts';
import type { PolicyRow } from './tables.ts';

/** `open` is the term as the event leaves it, with the version that the event made. */
export function recordPolicyEvent(
  tx: Database,
  type: PolicyEvent['type'],
  { policy, version, product }: OpenPolicy,
  now: Date,
  amountDue?: number,
): Promise<void> {
  const { policyNumber, policyId, schemeCode, ending, sourcePolicyId } = policy;
  const endsAt = (policy.terminatedAt ?? policy.expiredAt).toISOString();
  const hasLapsed = type === 'policy.lapsed';
  const data = {
    policyNumber,
    policyId,
    schemeCode,
    version: version.number,
    effectiveAt: hasLapsed ? endsAt : version.effectiveAt.toISOString(),
    startsAt: policy.inceptedAt.toISOString(),
    endsAt,
    ...(!ending && !hasLapsed && priceOf(product, version.state)),
    amountDue,
    ending: ending && ending !== 'RENEWED' ? ending : undefined,
    previousPolicyId: sourcePolicyId ?? undefined,
  };
  return recordEvent(tx, policy, now, { type, data });
}

type ClaimFacts = Pick<
  typeof claims.$inferSelect,
  'claimReference' | 'status' | 'claimType' | 'occurredDate'
>;

export function recordClaimEvent(
  tx: Database,
  type: ClaimEvent['type'],
  policy: PolicyRow,
  { claimReference, status, claimType, occurredDate }: ClaimFacts,
  now: Date,
): Promise<void> {
  const { policyNumber, policyId } = policy;
  const data = { policyNumber, policyId, claimReference, status, claimType, occurredDate };
  return recordEvent(tx, policy, now, { type, data });
}
