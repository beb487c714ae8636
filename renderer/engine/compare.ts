import type { FactTest, InputTest, Scalar } from '#schemas/generated/config.ts';
import { compareDates } from './calendar.ts';

/** Not a number when the two cannot be compared, so that every bound fails. */
function order(value: Scalar, limit: number | string): number {
  if (typeof value === 'number' && typeof limit === 'number') return value - limit;
  if (typeof value === 'string' && typeof limit === 'string') return compareDates(value, limit);
  return NaN;
}

export function passes(test: InputTest | FactTest, value: Scalar | undefined): boolean {
  if (value === undefined) return test.answered === false;
  return (
    test.answered !== false &&
    (test.equals === undefined || value === test.equals) &&
    (test.in === undefined || test.in.includes(value)) &&
    (test.min === undefined || order(value, test.min) >= 0) &&
    (test.max === undefined || order(value, test.max) <= 0) &&
    (test.above === undefined || order(value, test.above) > 0) &&
    (test.below === undefined || order(value, test.below) < 0)
  );
}
