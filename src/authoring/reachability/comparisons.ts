import { addDays, addMonths } from '#foundation/calendar.ts';
import { kept } from '#foundation/memo.ts';
import { passes, type Test } from '#renderer/engine/index.ts';
import type { FactTest, InputTest, Scalar } from '#schemas/generated/config.ts';
import { typeOf, type Possible } from './possible-values.ts';

/** A test on an answer or a fact. */
export type Comparison = InputTest | FactTest;

export const boundKeys = ['min', 'max', 'above', 'below'] as const;

export function isComparison(test: Test): test is Comparison {
  return 'input' in test || 'fact' in test;
}

export function subjectOf(test: Comparison): string {
  return 'input' in test ? test.input : test.fact;
}

export function literalsOf(test: Comparison): Scalar[] {
  const single = [test.equals, ...boundKeys.map((key) => test[key])];
  return [...single.filter((value) => value !== undefined), ...(test.in ?? [])];
}

/** A value, and the nearest on each side of it. */
export function around(value: Scalar): Scalar[] {
  if (typeof value === 'number') return [value, Math.ceil(value) - 1, Math.floor(value) + 1];
  if (typeof value !== 'string' || !/^[12]\d{3}(-|$)/.test(value)) return [value];
  if (typeOf(value) !== 'date' && value.length > 4) return [value];
  const day = addDays(value, 0);
  const next = value.length >= 10 ? addDays(day, 1) : addMonths(day, value.length > 4 ? 1 : 12);
  return [day, addDays(day, -1), next];
}

/** Enough values to meet every way in which these tests can turn out. */
export function samplesOf(possible: Possible, tests: readonly Comparison[]): Scalar[] {
  const { type, values, min = -Infinity, max = Infinity } = possible;
  if (values) return [...values];
  const literals = tests.flatMap(literalsOf);
  const near = literals.flatMap(around);
  if (type === 'number') {
    const between = literals.flatMap((value) => [Number(value) - 0.001, Number(value) + 0.001]);
    const numbers = [...near, ...between, min, max, 0]
      .filter(possible.fractional ? Number.isFinite : Number.isInteger)
      .map(Number);
    return numbers.filter((value) => value >= min && value <= max);
  }
  if (type === 'date') return [...near, '2000-01-01'];
  const between = literals.flatMap((value): Scalar[] =>
    typeof value === 'number' ? [value - 0.001, value + 0.001] : [`${value}~`],
  );
  return [...literals, ...near, ...between, ' '];
}

/** Gives two values the same text if these tests cannot tell them apart. Large tables repeat their tests. */
export function outcomesOf(tests: readonly Comparison[]): (value: Scalar | undefined) => string {
  const distinct = [...new Map(tests.map((test) => [JSON.stringify(test), test])).values()];
  const known = new Map<Scalar | undefined, string>();
  return (value) =>
    kept(known, value, () => {
      let outcome = '';
      for (const [at, test] of distinct.entries()) if (passes(test, value)) outcome += `${at} `;
      return outcome;
    });
}
