import { onceFor, onceForEach } from './memo.ts';

/** A day as `yyyy-MM-dd`. It is never a Date, so no time zone can move it. */
export type LocalDate = string;

export interface DateParts {
  year: number;
  month: number;
  day: number;
}

export interface DateOffset {
  years?: number;
  months?: number;
  days?: number;
}

const millisecondsInDay = 86_400_000;

const pad = (value: number, width: number): string => String(value).padStart(width, '0');

export function daysInMonth(year: number, month: number): number {
  return (Date.UTC(year, month) - Date.UTC(year, month - 1)) / millisecondsInDay;
}

export function toLocalDate({ year, month, day }: DateParts): LocalDate {
  return `${pad(year, 4)}-${pad(month, 2)}-${pad(day, 2)}`;
}

/**
 * A bare year or month counts from its first day, and a time of day is ignored.
 * Remembered, because parsing the same few dates was a quarter of the work of judging a section.
 */
export const partsOf = onceForEach((date: string): Readonly<DateParts> => {
  const [year = NaN, month = 1, day = 1] = date.slice(0, 10).split('-').map(Number);
  return { year, month, day };
});

export function isLocalDate(text: string): boolean {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(text)) return false;
  const { year, month, day } = partsOf(text);
  return month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month);
}

function dayNumber(date: string): number {
  const { year, month, day } = partsOf(date);
  return Date.UTC(year, month - 1, day) / millisecondsInDay;
}

export function addDays(date: LocalDate, days: number): LocalDate {
  return new Date((dayNumber(date) + days) * millisecondsInDay).toISOString().slice(0, 10);
}

/** A day that the month lacks becomes its last: 31 January plus a month is 28 February. */
export function addMonths(date: LocalDate, months: number): LocalDate {
  const from = partsOf(date);
  const index = from.year * 12 + from.month - 1 + months;
  const year = Math.floor(index / 12);
  const month = (index % 12) + 1;
  return toLocalDate({ year, month, day: Math.min(from.day, daysInMonth(year, month)) });
}

/** The anniversary of 29 February is 1 March, as it is for a person's age in English law. */
export function addYears(date: LocalDate, years: number): LocalDate {
  const moved = addMonths(date, years * 12);
  return partsOf(moved).day < partsOf(date).day ? addDays(moved, 1) : moved;
}

// A rule's offset is mostly from today, so it is asked the same thing all day.
const movedBy = onceFor(({ years = 0, months = 0, days = 0 }: DateOffset) =>
  onceForEach((date: LocalDate) => addDays(addMonths(addYears(date, years), months), days)),
);

export function addOffset(date: LocalDate, offset: DateOffset): LocalDate {
  return movedBy(offset)(date);
}

export function daysBetween(from: string, to: string): number {
  return dayNumber(to) - dayNumber(from);
}

export function monthsBetween(from: string, to: string): number {
  const start = partsOf(from);
  const end = partsOf(to);
  return (end.year - start.year) * 12 + end.month - start.month - (end.day < start.day ? 1 : 0);
}

export function yearsBetween(from: string, to: string): number {
  return Math.floor(monthsBetween(from, to) / 12);
}

/** Orders dates, months and times at the coarser of their precisions, a day at the finest. */
export function compareDates(left: string, right: string): number {
  const length = Math.min(left.length, right.length, 10);
  const [first, second] = [left.slice(0, length), right.slice(0, length)];
  if (first === second) return 0;
  return first < second ? -1 : 1;
}
