import { addDays, daysInMonth, toLocalDate, type LocalDate } from '#foundation/calendar.ts';

const weekdayOf = (date: LocalDate): number => new Date(date).getUTCDay();

export const isWeekend = (date: LocalDate): boolean => [0, 6].includes(weekdayOf(date));

/** Gauss's method, with Lichtenberg's correction. */
function easterSunday(year: number): LocalDate {
  const century = Math.floor(year / 100);
  const leapDaysSkipped = Math.floor((3 * century + 3) / 4);
  const moonShift = 15 + leapDaysSkipped - Math.floor((8 * century + 13) / 25);
  const cycleYear = year % 19;
  const moonSeed = (19 * cycleYear + moonShift) % 30;
  const correction = Math.floor((moonSeed + Math.floor(cycleYear / 11)) / 29);
  const fullMoon = addDays(toLocalDate({ year, month: 3, day: 21 }), moonSeed - correction);
  return addDays(fullMoon, 7 - weekdayOf(fullMoon));
}

function mondayOnOrBefore(year: number, month: number, day: number): LocalDate {
  const date = toLocalDate({ year, month, day });
  return addDays(date, -((weekdayOf(date) + 6) % 7));
}

/** A holiday at the weekend is taken on the next weekday that is not already one. */
function weekdaysFrom(date: LocalDate, count: number): LocalDate[] {
  if (count === 0) return [];
  const next = addDays(date, 1);
  return isWeekend(date) ? weekdaysFrom(next, count) : [date, ...weekdaysFrom(next, count - 1)];
}

/** The eight usual bank holidays of England and Wales, in order. */
export function usualBankHolidays(year: number): LocalDate[] {
  const easter = easterSunday(year);
  return [
    ...weekdaysFrom(toLocalDate({ year, month: 1, day: 1 }), 1),
    addDays(easter, -2),
    addDays(easter, 1),
    mondayOnOrBefore(year, 5, 7),
    mondayOnOrBefore(year, 5, daysInMonth(year, 5)),
    mondayOnOrBefore(year, 8, daysInMonth(year, 8)),
    ...weekdaysFrom(toLocalDate({ year, month: 12, day: 25 }), 2),
  ];
}
