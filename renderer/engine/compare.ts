import { compareDates } from '#foundation/calendar.ts';
import { compare, ratioOf } from '#foundation/ratio.ts';
import type { FactTest, InputTest } from '#schemas/generated/config.ts';
import type { Value } from './numbers.ts';

/** Not a number when the two cannot be compared, so that every bound fails. */
export function order(value: Value, limit: number | string): number {
  if (typeof value === 'number' && typeof limit === 'number') return value - limit;
  if (typeof value === 'string' && typeof limit === 'string') return compareDates(value, limit);
  return typeof value === 'object' && typeof limit === 'number'
    ? compare(value, ratioOf(limit))
    : NaN;
}

export function passes(test: InputTest | FactTest, value: Value): boolean {
  const { answered, equals, in: among, min, max, above, below } = test;
  if (value === undefined) return answered === false;
  if ('includes' in test) return value === true;
  return (
    answered !== false &&
    (equals === undefined || value === equals) &&
    (among === undefined || among.some((each) => each === value)) &&
    (min === undefined || order(value, min) >= 0) &&
    (max === undefined || order(value, max) <= 0) &&
    (above === undefined || order(value, above) > 0) &&
    (below === undefined || order(value, below) < 0)
  );
}
