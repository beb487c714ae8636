// What a calculation could come to, from what its operands could be.
import type { Operation } from '#renderer/engine/index.ts';
import type { Possible } from './possible-values.ts';

type Range = [min: number, max: number];

const anything: Range = [-Infinity, Infinity];

/** Nought times no limit is nought. */
function extremes(left: Range, right: Range, apply: (a: number, b: number) => number): Range {
  const corners = left.flatMap((a) => right.map((b) => apply(a, b) || 0));
  return [Math.min(...corners), Math.max(...corners)];
}

const ranges: Record<Operation, (left: Range, right: Range) => Range> = {
  add: ([a, b], [c, d]) => [a + c, b + d],
  subtract: ([a, b], [c, d]) => [a - d, b - c],
  multiply: (left, right) => extremes(left, right, (a, b) => a * b),
  divide: (left, right) =>
    right[0] <= 0 && right[1] >= 0 ? anything : extremes(left, right, (a, b) => a / b),
  smallest: (left, right) => extremes(left, right, Math.min),
  largest: (left, right) => extremes(left, right, Math.max),
};

export function hasFractions({ type, values, fractional }: Possible): boolean {
  if (values) return values.some((value) => !Number.isInteger(value));
  return type !== 'number' || fractional === true;
}

/** The ends are taken out to whole numbers, which floating point cannot make too narrow. */
export function arithmeticRange(operation: Operation, operands: readonly Possible[]): Possible {
  const [min, max] = operands
    .map((each): Range => [each.min ?? -Infinity, each.max ?? Infinity])
    .reduce((left, right) => ranges[operation](left, right));
  const fractional = operation === 'divide' || operands.some(hasFractions);
  return { type: 'number', min: Math.floor(min), max: Math.ceil(max), fractional };
}

export function roundedRange({ min = -Infinity, max = Infinity }: Possible, to = 1): Possible {
  return {
    type: 'number',
    min: Math.floor(Math.floor(min / to) * to),
    max: Math.ceil(Math.ceil(max / to) * to),
    fractional: !Number.isInteger(to),
  };
}
