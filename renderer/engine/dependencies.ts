// What conditions and facts mention, read without evaluating them.
import type { Condition, Expression, Input } from '#schemas/generated/config.ts';
import { testsIn } from './logic.ts';
import { isArithmetic, operationOf } from './numbers.ts';

/** Every condition that an input carries. */
export function conditionsOf({ conditional, readOnly, validation, meta }: Input): Condition[] {
  const named = [validation?.refuse, meta?.conditionalOptions].flatMap((each) =>
    Object.values(each ?? {}),
  );
  return [conditional, readOnly, validation?.required, meta?.override, ...named].filter(
    (condition) => typeof condition === 'object',
  );
}

/** The expressions that an expression is made of. */
export function operandsOf(expression: Expression): Expression[] {
  if ('yearsBetween' in expression) return expression.yearsBetween;
  if ('monthsBetween' in expression) return expression.monthsBetween;
  if ('daysBetween' in expression) return expression.daysBetween;
  if ('firstOf' in expression) return expression.firstOf;
  if (isArithmetic(expression)) return operationOf(expression)[1];
  if ('round' in expression) return [expression.round];
  if ('cases' in expression)
    return expression.cases.map(({ then }) => then).concat(expression.otherwise ?? []);
  if ('sum' in expression) return [expression.sum];
  if ('least' in expression) return [expression.least];
  if ('greatest' in expression) return [expression.greatest];
  if ('lookup' in expression) return [expression.lookup];
  if ('table' in expression) {
    const { match, interpolate, column } = expression;
    const keys = [match, interpolate].flatMap((each) => Object.values(each ?? {}));
    return typeof column === 'string' ? keys : [...keys, column];
  }
  return 'capture' in expression ? [expression.capture] : [];
}

/** The conditions that an expression carries itself. */
export function conditionsIn(expression: Expression): Condition[] {
  if ('cases' in expression) return expression.cases.map(({ when }) => when);
  return 'where' in expression && expression.where ? [expression.where] : [];
}

export function factsTestedBy(condition: Condition): string[] {
  return testsIn(condition).flatMap((test) => ('fact' in test ? [test.fact] : []));
}

export function factsUsedBy(expression: Expression): string[] {
  if ('fact' in expression) return [expression.fact];
  const filter = conditionsIn(expression).flatMap(factsTestedBy);
  return [...filter, ...operandsOf(expression).flatMap(factsUsedBy)];
}
