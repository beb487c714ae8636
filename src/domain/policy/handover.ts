import { daysBetween, type LocalDate } from '#foundation/calendar.ts';
import type { Handover } from '#schemas/generated/api.ts';

export interface CoverDays {
  from: LocalDate;
  /** The first day without cover. */
  until: LocalDate;
}

const earlier = (one: LocalDate, other: LocalDate): LocalDate => (one < other ? one : other);
const later = (one: LocalDate, other: LocalDate): LocalDate => (one > other ? one : other);

/** How a driveaway and its upgrade meet: the days that neither covers, or that both do. */
export function fitOf(
  driveaway: CoverDays,
  upgrade: CoverDays,
): Pick<Handover, 'fit' | 'from' | 'days'> {
  const [from, until] = [
    later(driveaway.from, upgrade.from),
    earlier(driveaway.until, upgrade.until),
  ];
  const days = daysBetween(from, until);
  if (days > 0) return { fit: 'OVERLAP', from, days };
  return days < 0 ? { fit: 'GAP', from: until, days: -days } : { fit: 'SEAMLESS', from, days };
}
