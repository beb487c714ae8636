import type { LocalDate } from '#foundation/calendar.ts';
import { startOfDay } from '#foundation/zone.ts';
import type { PolicyStatus } from '#schemas/generated/api.ts';
import type { ResolvedProduct } from '#schemas/generated/config.ts';
import { termEnd } from '../term.ts';

export interface Term {
  inceptedAt: Date;
  /** The first instant after it. */
  expiredAt: Date;
}

/** Cover bought for today starts at the moment of purchase, never before. */
export function termFrom(
  { settings, formats }: ResolvedProduct,
  start: LocalDate,
  now: Date,
): Term {
  const midnight = startOfDay(start, formats.timeZone);
  return {
    inceptedAt: midnight > now ? midnight : now,
    expiredAt: startOfDay(termEnd(start, settings.policyTerm), formats.timeZone),
  };
}

export type Ending = Extract<PolicyStatus, 'CANCELLED' | 'VOIDED' | 'NTU' | 'RENEWED'>;

export interface PolicyLife extends Term {
  createdAt: Date;
  /** When a cancellation takes effect. */
  terminatedAt: Date | null;
  ending: Ending | null;
}

export function policyStatus(policy: PolicyLife, now: Date): PolicyStatus {
  const { inceptedAt, expiredAt, terminatedAt, ending } = policy;
  if (ending === 'NTU' || ending === 'VOIDED') return ending;
  if (now < inceptedAt) return 'PENDING';
  if (now < (terminatedAt ?? expiredAt)) return 'ACTIVE';
  return ending ?? 'LAPSED';
}

/** It is, or will be, in force. */
export function isLive(policy: PolicyLife, now: Date): boolean {
  return ['PENDING', 'ACTIVE'].includes(policyStatus(policy, now));
}

/** It is live, and no cancellation is waiting to take effect. */
export function isOngoing(policy: PolicyLife, now: Date): boolean {
  return !policy.terminatedAt && isLive(policy, now);
}
