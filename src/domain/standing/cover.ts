// Covered until when, and renewing or not.
import type { CoverStanding, PolicyStatus } from '#schemas/generated/api.ts';
import { isLive, policyStatus, type PolicyLife } from '../policy/policy.ts';

export interface CoverFacts {
  policy: PolicyLife & { autoRenewalEnabled: boolean };
  /** Its product renews, both as it was sold and as it is today. */
  isRenewable: boolean;
  /** Absent until the renewal proposal is made. */
  offer?: 'PRICED' | 'REFERRED';
  handover?: CoverStanding['handover'];
}

type Outlook = Pick<CoverStanding, 'renewal' | 'renews' | 'endsAt'>;

function renewalOf(
  { policy, isRenewable, offer }: CoverFacts,
  status: PolicyStatus,
): CoverStanding['renewal'] {
  if (policy.ending === 'RENEWED') return 'RENEWED';
  if (policy.terminatedAt) return 'CANCELLED';
  if (status === 'LAPSED' || !(offer ?? isRenewable)) return 'NONE';
  if (offer === 'REFERRED') return 'REFERRED';
  if (!policy.autoRenewalEnabled) return 'OPTED_OUT';
  return offer ? 'OFFERED' : 'AUTOMATIC';
}

function keyDateOf(
  { inceptedAt }: PolicyLife,
  status: PolicyStatus,
  { renewal, renews, endsAt: at }: Outlook,
): CoverStanding['keyDate'] {
  if (status === 'PENDING') return { event: 'starts', at: inceptedAt.toISOString() };
  if (status === 'VOIDED' || status === 'NTU') return { event: 'notTakenUp', at };
  if (status !== 'ACTIVE') return { event: 'ended', at };
  if (!renews) return { event: 'ends', at };
  if (renewal === 'AUTOMATIC') return { event: 'started', at: inceptedAt.toISOString() };
  return { event: 'renews', at };
}

/** The half of a standing that needs no account, which is all that a document states. */
export function coverStanding(facts: CoverFacts, now: Date): CoverStanding {
  const { policy } = facts;
  const status = policyStatus(policy, now);
  const renewal = renewalOf(facts, status);
  const outlook = {
    renewal,
    renews: ['AUTOMATIC', 'OFFERED', 'RENEWED'].includes(renewal),
    endsAt: (policy.terminatedAt ?? policy.expiredAt).toISOString(),
  };
  return {
    ...outlook,
    ...(facts.handover && { handover: facts.handover }),
    isLive: isLive(policy, now),
    keyDate: keyDateOf(policy, status, outlook),
  };
}
