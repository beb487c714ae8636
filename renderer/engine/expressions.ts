// Conditions test facts, and facts filter by conditions, so the two are worked out together.
import type { Condition, Expression, Scalar } from '#schemas/generated/config.ts';
import { comparableAnswer, membersOf } from './answers.ts';
import { daysBetween, monthsBetween, yearsBetween } from './calendar.ts';
import { passes } from './compare.ts';
import type { Evaluation } from './evaluation.ts';
import { decide, judgeContext, testsTheViewer, type Test, type Truth } from './logic.ts';
import { kept } from './once-for.ts';
import type { Place, Scope } from './places.ts';

type Value = Scalar | undefined;

function judge(evaluation: Evaluation, scope: Scope, test: Test): Truth {
  if ('input' in test) return passes(test, comparableAnswer(evaluation, scope, test));
  if ('fact' in test) return passes(test, factValue(evaluation, scope, test.fact));
  return judgeContext(test, evaluation.context);
}

export function holds(
  evaluation: Evaluation,
  scope: Scope,
  condition: Condition | boolean,
): boolean {
  if (typeof condition === 'boolean') return condition;
  return decide(condition, (test) => judge(evaluation, scope, test)) === true;
}

/** Whether the answers allow it, whoever is looking. */
export function holdsForSomeViewer(
  evaluation: Evaluation,
  scope: Scope,
  condition: Condition,
): boolean {
  const judgeAnswers = (test: Test): Truth =>
    testsTheViewer(test) ? undefined : judge(evaluation, scope, test);
  return decide(condition, judgeAnswers) !== false;
}

export function factValue(evaluation: Evaluation, scope: Scope, name: string): Value {
  const expression = evaluation.questionnaire.facts.get(name);
  if (!expression || !evaluation.facts) return expression && compute(evaluation, scope, expression);
  const known = kept(evaluation.facts, scope, () => new Map());
  return kept(known, name, () => ({ value: compute(evaluation, scope, expression) })).value;
}

function compute(evaluation: Evaluation, scope: Scope, expression: Expression): Value {
  const valueOf = (part: Expression): Value => compute(evaluation, scope, part);

  const span = (pair: Expression[], measure: (from: string, to: string) => number): Value => {
    const [from, to] = pair.map(valueOf);
    if (from === undefined || to === undefined) return undefined;
    const length = measure(String(from), String(to));
    return Number.isNaN(length) ? undefined : length;
  };

  const matching = (list: string, where: Condition | boolean = true): Place[] =>
    membersOf(evaluation, scope, list).filter((member) => holds(evaluation, member, where));

  const numbers = (each: Expression, list: { over: string; where?: Condition }): number[] =>
    matching(list.over, list.where)
      .map((member) => compute(evaluation, member, each))
      .filter((value) => typeof value === 'number');

  const extreme = (values: number[], pick: (...values: number[]) => number): Value =>
    values.length > 0 ? pick(...values) : undefined;

  if ('input' in expression) return comparableAnswer(evaluation, scope, expression);
  if ('fact' in expression) return factValue(evaluation, scope, expression.fact);
  if ('value' in expression) return expression.value;
  if ('today' in expression) return evaluation.context.today;
  if ('yearsBetween' in expression) return span(expression.yearsBetween, yearsBetween);
  if ('monthsBetween' in expression) return span(expression.monthsBetween, monthsBetween);
  if ('daysBetween' in expression) return span(expression.daysBetween, daysBetween);
  if ('count' in expression) return matching(expression.count, expression.where).length;
  if ('sum' in expression) return numbers(expression.sum, expression).reduce((a, b) => a + b, 0);
  if ('least' in expression) return extreme(numbers(expression.least, expression), Math.min);
  if ('greatest' in expression) return extreme(numbers(expression.greatest, expression), Math.max);
  if ('firstOf' in expression) return expression.firstOf.map(valueOf).find((v) => v !== undefined);
  if ('capture' in expression) {
    return new RegExp(expression.pattern, 'u').exec(String(valueOf(expression.capture) ?? ''))?.[1];
  }
  const code = valueOf(expression.lookup);
  if (code === undefined) return expression.otherwise;
  const cell = evaluation.references?.cell(expression.table, String(code), expression.column);
  if (!cell) return expression.otherwise;
  return /^-?\d+(\.\d+)?$/.test(cell) ? Number(cell) : cell;
}
