import { isLocalDate, type LocalDate } from '#foundation/calendar.ts';
import { dateAt } from '#foundation/zone.ts';

/** From an ISO date, or a date-time with its offset. */
export function readDay(text: string, timeZone: string): LocalDate | undefined {
  if (isLocalDate(text)) return text;
  const instant = new Date(text);
  const isInstant =
    isLocalDate(text.slice(0, 10)) &&
    /(Z|[+-]\d\d:\d\d)$/.test(text) &&
    !Number.isNaN(Number(instant));
  const day = isInstant ? dateAt(instant, timeZone) : '';
  // An offset can carry it out of the years that have four digits.
  return isLocalDate(day) ? day : undefined;
}
