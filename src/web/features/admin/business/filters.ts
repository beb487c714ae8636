// What is shown lives in the address, so it survives a reload and can be sent to a colleague.
import { addDays, addMonths, addYears, daysBetween, isLocalDate } from '#foundation/calendar.ts';
import type { BusinessQuery, FunnelQuery } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';

export const spans = ['days', 'weeks', 'months', 'other'] as const;
export const splits = ['partner', 'product'] as const;
export const mostYears = 25;

export interface Filters extends BusinessQuery, FunnelQuery {
  span: (typeof spans)[number];
  split: (typeof splits)[number];
}

/** Takes a form's answers, by the names of the filters. */
export type Choose = (answers: Answers) => Promise<void>;

const aMonday = '1999-12-27';

/** Each begins with a whole period, so that its first column is not misleadingly short. */
function startOf(span: Filters['span'], to: string): string {
  if (span === 'days') return addDays(to, -29);
  if (span === 'months') return addMonths(`${to.slice(0, 7)}-01`, -11);
  return addDays(to, -12 * 7 - (daysBetween(aMonday, to) % 7));
}

function periodFor(days: number): Filters['period'] {
  if (days < 45) return 'day';
  return days < 26 * 7 ? 'week' : 'month';
}

/** Whatever makes no sense gives way to the usual choice. */
export function readFilters(search: URLSearchParams, today: string): Filters {
  const read = (name: keyof Filters, pattern: RegExp): string | undefined =>
    search.get(name)?.match(pattern)?.[0];
  const [first = '', last = ''] = [read('from', /^2.{9}$/), read('to', /^2.{9}$/)];
  const isRange =
    [first, last].every(isLocalDate) && first <= last && first >= addYears(last, -mostYears);
  const wanted = search.get('span');
  const span = spans.find((each) => each === wanted && (each !== 'other' || isRange)) ?? 'weeks';
  const [from, to] = span === 'other' ? [first, last] : [startOf(span, today), today];
  return {
    span,
    from,
    to,
    period: periodFor(daysBetween(from, to)),
    split: splits.find((split) => split === search.get('split')) ?? 'partner',
    product: read('product', /^[\w.-]{1,64}$/),
    partner: read('partner', /^\P{C}{1,100}$/u),
    release: read('release', /^[\da-f]{64}$/),
    before: read('before', /^[\da-f]{64}$/),
  };
}
