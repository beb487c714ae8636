import { divide, ratioOf } from '#foundation/ratio.ts';

export function isMultipleOf(value: number, step: number): boolean {
  const { numerator, denominator } = divide(ratioOf(value), ratioOf(step));
  return numerator % denominator === 0n;
}
