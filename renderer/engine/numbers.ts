// Arithmetic is exact. A number stands for the decimal that it prints as, and whatever no such
// decimal can hold, such as a third, is carried as a fraction.
import {
  add,
  compare,
  divide,
  larger,
  multiply,
  nearestNumber,
  ratioOf,
  smaller,
  subtract,
  wholeNumber,
  type Ratio,
} from '#foundation/ratio.ts';
import type { Expression, Scalar } from '#schemas/generated/config.ts';

/** What an expression comes to. Undefined is no value. */
export type Value = Scalar | Ratio | undefined;

const operations = { add, subtract, multiply, divide, smallest: smaller, largest: larger };

export type Operation = keyof typeof operations;

/** An operation that is worked through a list, from left to right. */
export type Arithmetic = Extract<
  Expression,
  { [Key in Operation]: Record<Key, unknown> }[Operation]
>;

export function isArithmetic(expression: Expression): expression is Arithmetic {
  return Object.keys(expression).some((key) => Object.hasOwn(operations, key));
}

export function operationOf(expression: Arithmetic): [Operation, Expression[]] {
  if ('add' in expression) return ['add', expression.add];
  if ('subtract' in expression) return ['subtract', expression.subtract];
  if ('multiply' in expression) return ['multiply', expression.multiply];
  if ('divide' in expression) return ['divide', expression.divide];
  return 'smallest' in expression
    ? ['smallest', expression.smallest]
    : ['largest', expression.largest];
}

/** Undefined for anything but a number. */
export function exact(value: Value): Ratio | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? ratioOf(value) : undefined;
  return typeof value === 'object' ? value : undefined;
}

/** A plain number if one holds it exactly, so that equal values are equal to `===`. */
export function settle(ratio: Ratio): number | Ratio {
  const near = nearestNumber(ratio);
  return Number.isFinite(near) && compare(ratioOf(near), ratio) === 0 ? near : ratio;
}

/** For showing, never for working with. */
export function approximate(value: Value): Scalar | undefined {
  return typeof value === 'object' ? nearestNumber(value) : value;
}

export function dividesByNought(operation: Operation, values: readonly Value[]): boolean {
  return operation === 'divide' && values.includes(0, 1);
}

/** No value unless there is a result and every operand is a number. */
export function calculate(operation: Operation, values: readonly Value[]): Value {
  const ratios = values.map(exact);
  if (ratios.length === 0 || dividesByNought(operation, values)) return undefined;
  if (!ratios.every((ratio) => ratio !== undefined)) return undefined;
  return settle(ratios.reduce((left, right) => operations[operation](left, right)));
}

export function rounded(
  value: Value,
  { to = 1, direction }: Extract<Expression, { round: unknown }>,
): Value {
  const [ratio, step] = [exact(value), ratioOf(to)];
  if (!ratio) return undefined;
  const numerator = wholeNumber(divide(ratio, step), direction);
  return settle(multiply({ numerator, denominator: 1n }, step));
}
