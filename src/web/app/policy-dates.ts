import type { Policy } from '#schemas/generated/api.ts';

export interface KeyDate {
  event: 'starts' | 'started' | 'renews' | 'ends' | 'ended' | 'notTakenUp';
  at: string;
}

export function endOf({ policyDetail }: Policy): string {
  const { policyStatus, inceptedAt, expiredAt, terminatedAt } = policyDetail;
  if (policyStatus === 'VOIDED' || policyStatus === 'NTU') return inceptedAt;
  return policyStatus === 'LAPSED' ? expiredAt : (terminatedAt ?? expiredAt);
}

function isEnding({ policyDetail, renewalProposal }: Policy): boolean {
  const { terminatedAt, renewalStopped, autoRenewalEnabled } = policyDetail;
  if (renewalProposal?.status === 'REFERRAL') return true;
  return terminatedAt !== undefined || renewalStopped || !autoRenewalEnabled;
}

/** A subscription runs on, so it has no end to show until it is ending. */
export function showsEnd(policy: Policy): boolean {
  return policy.kind !== 'SUBSCRIPTION' || isEnding(policy);
}

/** The one date that says where a policy stands. */
export function keyDateOf(policy: Policy): KeyDate {
  const { policyStatus, inceptedAt } = policy.policyDetail;
  const at = endOf(policy);
  if (policyStatus === 'PENDING') return { event: 'starts', at: inceptedAt };
  if (policyStatus === 'VOIDED' || policyStatus === 'NTU') return { event: 'notTakenUp', at };
  if (policyStatus !== 'ACTIVE') return { event: 'ended', at };
  if (isEnding(policy)) return { event: 'ends', at };
  if (policy.renewalProposal || policy.management?.inRenewalWindow) return { event: 'renews', at };
  return { event: 'started', at: inceptedAt };
}
