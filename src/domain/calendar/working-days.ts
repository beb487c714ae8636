// The days on which Bacs runs. `changes` is a brand's `bankHolidays`: what no rule can foresee.
import { addDays, partsOf, type LocalDate } from '#foundation/calendar.ts';
import type { BankHolidays } from '#schemas/generated/config.ts';
import { isWeekend, usualBankHolidays } from './bank-holidays.ts';

/** A year's bank holidays in England and Wales, in order. */
export function bankHolidaysIn(year: number, changes: BankHolidays = {}): LocalDate[] {
  const { extra = [], moved = [] } = changes;
  const kept = usualBankHolidays(year).filter((date) => !moved.some(({ from }) => from === date));
  const added = [...extra, ...moved.map(({ to }) => to)];
  return [...new Set([...kept, ...added.filter((date) => partsOf(date).year === year)])].toSorted();
}

function isWorkingDay(date: LocalDate, changes?: BankHolidays): boolean {
  return !isWeekend(date) && !bankHolidaysIn(partsOf(date).year, changes).includes(date);
}

/** Counts from the day after `date`, or back from the day before when `days` is negative. */
export function addWorkingDays(date: LocalDate, days: number, changes?: BankHolidays): LocalDate {
  if (days === 0) return date;
  const step = Math.sign(days);
  const next = addDays(date, step);
  return addWorkingDays(next, isWorkingDay(next, changes) ? days - step : days, changes);
}

export function workingDayOnOrAfter(date: LocalDate, changes?: BankHolidays): LocalDate {
  return isWorkingDay(date, changes) ? date : addWorkingDays(date, 1, changes);
}
