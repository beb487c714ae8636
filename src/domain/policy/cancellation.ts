import { addDays, daysBetween, type LocalDate } from '#foundation/calendar.ts';
import { dateAt, startOfDay } from '#foundation/zone.ts';
import type { CancellationSettings } from '#schemas/generated/config.ts';
import { isOngoing, type Ending, type PolicyLife } from './policy.ts';

/** The reason that needs no listing, and that may be followed by `|` and the customer's own words. */
export const otherReason = 'Other';

/** The reason that we give. It has a space, so that no configured reason can be taken for it. */
export const unpaidReason = 'Not paid';

export interface Moment {
  now: Date;
  timeZone: string;
}

export interface Termination {
  terminatedAt: Date;
  ending: Ending;
}

export function canCancel(
  settings: CancellationSettings,
  policy: PolicyLife,
  { now, timeZone }: Moment,
): boolean {
  if (!isOngoing(policy, now)) return false;
  if (settings.rule === 'Standard') return true;
  const start = settings.start === 'Bind' ? policy.createdAt : policy.inceptedAt;
  return daysBetween(dateAt(start, timeZone), dateAt(now, timeZone)) < (settings.days ?? 14);
}

/** The last day from which a Standard cancellation may take effect. It is never past the term's last. */
export function latestCancellationDay(
  settings: CancellationSettings,
  policy: PolicyLife,
  { now, timeZone }: Moment,
): LocalDate {
  const today = dateAt(now, timeZone);
  const allowed = now < policy.inceptedAt ? 1 : (settings.daysToDefer ?? 1);
  return addDays(
    today,
    Math.min(allowed, daysBetween(today, dateAt(policy.expiredAt, timeZone)) - 1),
  );
}

/** Cover ends at the start of `day`, or at once if that has passed. */
export function terminateFrom(
  policy: PolicyLife,
  { now, timeZone }: Moment,
  day?: LocalDate,
): Termination {
  if (now < policy.inceptedAt) return { terminatedAt: policy.inceptedAt, ending: 'NTU' };
  const chosen = day ? startOfDay(day, timeZone) : now;
  return { terminatedAt: chosen > now ? chosen : now, ending: 'CANCELLED' };
}

export function terminateFromStart({ inceptedAt }: PolicyLife, { now }: Moment): Termination {
  return { terminatedAt: inceptedAt, ending: now < inceptedAt ? 'NTU' : 'VOIDED' };
}

export function isKnownReason(
  { reasons }: CancellationSettings,
  reason: string | undefined,
): boolean {
  if (reason === undefined) return reasons.length === 0;
  return reasons.includes(reason) || reason.split('|')[0] === otherReason;
}
