// The day from which an admin makes a change.
import { addDays, type LocalDate } from '#foundation/calendar.ts';
import { dateAt, startOfDay } from '#foundation/zone.ts';
import type { EffectiveDays } from '#schemas/generated/api.ts';
import type { ResolvedProduct } from '#schemas/generated/config.ts';
import type { Moment } from '../policy/cancellation.ts';
import type { Term } from '../policy/policy.ts';

export function effectiveDaysOf({ settings, formats }: ResolvedProduct, term: Term): EffectiveDays {
  return {
    firstDay: dateAt(term.inceptedAt, formats.timeZone),
    lastDay: dateAt(new Date(Number(term.expiredAt) - 1), formats.timeZone),
    daysAhead: settings.management.adminDaysAhead ?? 30,
  };
}

export function limitBrokenBy(
  day: LocalDate,
  { firstDay, lastDay, daysAhead }: EffectiveDays,
  today: LocalDate,
): 'beforeInception' | 'afterRenewal' | 'tooFarAhead' | undefined {
  if (day < firstDay) return 'beforeInception';
  if (day > lastDay) return 'afterRenewal';
  // However far off the start is, a change can always be made from it.
  return day > firstDay && day > addDays(today, daysAhead) ? 'tooFarAhead' : undefined;
}

/** The first day means inception, and today means now. With no day, it is as soon as can be. */
export function effectiveInstant(
  { inceptedAt }: Pick<Term, 'inceptedAt'>,
  { now, timeZone }: Moment,
  day?: LocalDate,
): Date {
  if (day === undefined) return now > inceptedAt ? now : inceptedAt;
  if (day === dateAt(inceptedAt, timeZone)) return inceptedAt;
  return day === dateAt(now, timeZone) ? now : startOfDay(day, timeZone);
}
