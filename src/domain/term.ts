import { addDays, addMonths, monthsBetween, type LocalDate } from '#foundation/calendar.ts';
import type { PaymentScheduleType } from '#schemas/generated/config.ts';

/** The first day after a term such as P1Y, P6M or P7D. */
export function termEnd(start: LocalDate, term: string): LocalDate {
  const length = Number(term.slice(1, -1));
  if (term.endsWith('D')) return addDays(start, length);
  return addMonths(start, term.endsWith('Y') ? length * 12 : length);
}

export function paymentsInTerm(schedule: PaymentScheduleType, term: string): number {
  const firstOfAMonth = '2001-01-01';
  const months = monthsBetween(firstOfAMonth, termEnd(firstOfAMonth, term));
  return schedule === 'MONTHLY' ? Math.max(1, months) : 1;
}
