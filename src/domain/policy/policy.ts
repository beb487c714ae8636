import type { LocalDate } from '#renderer/engine/calendar.ts';
import { startOfDay } from '#renderer/engine/zone.ts';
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

export function policyStatus({ inceptedAt, expiredAt }: Term, now: Date): PolicyStatus {
  if (now < inceptedAt) return 'PENDING';
  return now < expiredAt ? 'ACTIVE' : 'LAPSED';
}
