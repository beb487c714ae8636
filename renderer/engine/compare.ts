import { compareDates } from '#foundation/calendar.ts';
import type { FactTest, InputTest, Scalar } from '#schemas/generated/config.ts';

/** Not a number when the two cannot be compared, so that every bound fails. */
function order(value: Scalar, limit: number | string): number {
  if (typeof value === 'number' && typeof limit === 'number') return value - limit;
  if (typeof value === 'string' && typeof limit === 'string') return compareDates(value, limit);
  return NaN;
}

export function passes(test: InputTest | FactTest, value: Scalar | undefined): boolean {
  const { answered, equals, in: among, min, max, above, below } = test;
  if (value === undefined) return answered === false;
  return (
    answered !== false &&
    (equals === undefined || value === equals) &&
    (among === undefined || among.includes(value)) &&
    (min === undefined || order(value, min) >= 0) &&
    (max === undefined || order(value, max) <= 0) &&
    (above === undefined || order(value, above) > 0) &&
    (below === undefined || order(value, below) < 0)
  );
}
