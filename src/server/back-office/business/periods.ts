import { addDays, addMonths, daysBetween, type LocalDate } from '#foundation/calendar.ts';
import type { BusinessPeriod } from '#schemas/generated/api.ts';
import { ApiProblem } from '#server/platform/index.ts';

export interface Range {
  from: LocalDate;
  to: LocalDate;
}

const mostPeriods = 400;
const aMonday = '1999-12-27';

function refuse(path: string, code: string, message: string): never {
  throw new ApiProblem(422, 'invalid-range', `${path}: ${message}`, [{ path, code, message }]);
}

export function requireRange({ from, to }: Range): void {
  if (from < '2000') refuse('from', 'earliest', 'It must be in 2000 or later.');
  if (to >= '3000') refuse('to', 'latest', 'It must be before 3000.');
  if (to < from) refuse('to', 'earliest', 'It must not be before from.');
}

const startOfNext: Record<BusinessPeriod, (day: LocalDate) => LocalDate> = {
  day: (day) => addDays(day, 1),
  week: (day) => addDays(day, 7 - (daysBetween(aMonday, day) % 7)),
  month: (day) => addMonths(`${day.slice(0, 7)}-01`, 1),
};

/** The first and last are cut short where the range begins or ends within them. */
export function periodsOf(range: Range, period: BusinessPeriod): Range[] {
  requireRange(range);
  const periods: Range[] = [];
  for (let from = range.from; from <= range.to; from = startOfNext[period](from)) {
    if (periods.length === mostPeriods)
      refuse('period', 'maximum', `The range must hold at most ${mostPeriods} of them.`);
    const last = addDays(startOfNext[period](from), -1);
    periods.push({ from, to: last < range.to ? last : range.to });
  }
  return periods;
}
