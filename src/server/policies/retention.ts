import { addDays, addYears } from '#foundation/calendar.ts';
import { dateAt, startOfDay } from '#foundation/zone.ts';
import type { ServedBrand } from '#server/platform/index.ts';

export const policyErasureKind = 'policy-erased';

/** The least that the law allows (SI 2001/2266). */
const defaultYears = 7;

/** When the records of cover that ends at `end` may go. */
export function keptUntilAfter({ settings }: ServedBrand, end: Date): Date {
  const { timeZone } = settings.formats;
  const lastDay = dateAt(new Date(Number(end) - 1), timeZone);
  const years = settings.retention?.policyYears ?? defaultYears;
  return startOfDay(addDays(addYears(lastDay, years), 1), timeZone);
}
