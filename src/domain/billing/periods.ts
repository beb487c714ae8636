// The periods of a term, on plain dates, so that a clock change has no say in them.
import {
  addDays,
  addMonths,
  daysBetween,
  daysInMonth,
  partsOf,
  toLocalDate,
  type LocalDate,
} from '#foundation/calendar.ts';
import type { Period } from '../adjustment/proration.ts';

/** Periods that start on or after `from` end on `day`. */
export interface BillingDayMove {
  from: LocalDate;
  day: number;
}

const lastPaymentDay = 28;

/** A month that lacks the day gives its last. */
function inMonthOf(date: LocalDate, day: number): LocalDate {
  const { year, month } = partsOf(date);
  return toLocalDate({ year, month, day: Math.min(day, daysInMonth(year, month)) });
}

/** The first date on or after `date` that falls on this day of the month. */
export function nextOnDay(date: LocalDate, day: number): LocalDate {
  const inSameMonth = inMonthOf(date, day);
  return inSameMonth >= date ? inSameMonth : inMonthOf(addMonths(date, 1), day);
}

export function billingDayOf(term: Period, moves: readonly BillingDayMove[]): number {
  return moves.at(-1)?.day ?? partsOf(term.start).day;
}

export function defaultPaymentDay(billingDay: number): number {
  return billingDay > lastPaymentDay ? 1 : billingDay;
}

/** One that starts off the billing day, or that the term cuts short, is part of the month that it begins. */
function periodFrom(start: LocalDate, day: number, termEnd: LocalDate): Period {
  const next = nextOnDay(addDays(start, 1), day);
  const end = next < termEnd ? next : termEnd;
  const monthEnd = inMonthOf(start, day) === start ? next : addMonths(start, 1);
  return { start, end, ...(end !== monthEnd && { pricedDays: daysBetween(start, monthEnd) }) };
}

/** They cover the term with no gap or overlap. `moves` are oldest first. */
export function periodsOf(
  term: Period,
  payments: number,
  moves: readonly BillingDayMove[] = [],
): Period[] {
  if (payments === 1) return [term];
  const periods: Period[] = [];
  for (let start = term.start; start < term.end;) {
    const made = moves.filter(({ from }) => from <= start);
    // A term that is not a whole number of months has its odd days in its last payment.
    const isLast = made.length === 0 && periods.length === payments - 1;
    const period = isLast
      ? { start, end: term.end }
      : periodFrom(start, billingDayOf(term, made), term.end);
    periods.push(period);
    start = period.end;
  }
  return periods;
}
