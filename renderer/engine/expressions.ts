// Conditions test facts, and facts filter by conditions, so the two are worked out together.
import { daysBetween, monthsBetween, yearsBetween } from '#foundation/calendar.ts';
import { kept, onceFor } from '#foundation/memo.ts';
import type { Condition, Expression, Scalar, TableExpression } from '#schemas/generated/config.ts';
import { comparableAnswer, membersOf } from './answers.ts';
import { passes } from './compare.ts';
import { operandsOf } from './dependencies.ts';
import type { Evaluation } from './evaluation.ts';
import { judgedEnds, todayFor, type End } from './judging.ts';
import { decide, judgeContext, testsIn, testsTheViewer, type Test, type Truth } from './logic.ts';
import {
  approximate,
  calculate,
  dividesByNought,
  exact,
  isArithmetic,
  operationOf,
  rounded,
  type Arithmetic,
  type Value,
} from './numbers.ts';
import { locate, type Place, type Scope } from './places.ts';
import { patternOf } from './schemas/pattern.ts';

export function holds(
  evaluation: Evaluation,
  scope: Scope,
  condition: Condition | boolean,
): boolean {
  if (typeof condition === 'boolean') return condition;
  if ('all' in condition) return condition.all.every((part) => holds(evaluation, scope, part));
  if ('any' in condition) return condition.any.some((part) => holds(evaluation, scope, part));
  if ('not' in condition) return !holds(evaluation, scope, condition.not);
  if ('input' in condition || 'fact' in condition) {
    return passes(condition, exactValue(evaluation, scope, condition));
  }
  return judgeContext(condition, evaluation.context) === true;
}

/** Remembered, because it is asked of every condition in every evaluation. */
export const dependsOnViewer = onceFor((condition: Condition): boolean =>
  testsIn(condition).some(testsTheViewer),
);

/** Whether the answers allow it, whoever is looking. */
export function holdsForSomeViewer(
  evaluation: Evaluation,
  scope: Scope,
  condition: Condition,
): boolean {
  if (!dependsOnViewer(condition)) return holds(evaluation, scope, condition);
  const judgeAnswers = (test: Test): Truth =>
    testsTheViewer(test) ? undefined : holds(evaluation, scope, test);
  return decide(condition, judgeAnswers) !== false;
}

/** The value to show. Whatever goes on to work with it takes `exactValue`. */
export function expressionValue(
  evaluation: Evaluation,
  scope: Scope,
  expression: Expression,
): Scalar | undefined {
  return approximate(exactValue(evaluation, scope, expression));
}

export function factValue(evaluation: Evaluation, scope: Scope, fact: string): Scalar | undefined {
  return expressionValue(evaluation, scope, { fact });
}

export function exactValue(evaluation: Evaluation, scope: Scope, expression: Expression): Value {
  if ('input' in expression) return comparableAnswer(evaluation, scope, expression);
  if ('fact' in expression) return exactFact(evaluation, scope, expression.fact);
  if ('value' in expression) return expression.value;
  if ('table' in expression) return lookUp(evaluation, scope, expression);
  if ('today' in expression) return todayFor(evaluation, scope);
  if ('yearsBetween' in expression)
    return span(evaluation, scope, expression.yearsBetween, yearsBetween);
  if ('monthsBetween' in expression)
    return span(evaluation, scope, expression.monthsBetween, monthsBetween);
  if ('daysBetween' in expression)
    return span(evaluation, scope, expression.daysBetween, daysBetween);
  if ('count' in expression)
    return matching(evaluation, scope, expression.count, expression.where).length;
  if ('over' in expression) return aggregate(evaluation, scope, expression);
  if ('firstOf' in expression || 'cases' in expression)
    return choiceOf(evaluation, scope, expression)?.value;
  if (isArithmetic(expression)) return workOut(evaluation, scope, expression);
  if ('round' in expression)
    return rounded(exactValue(evaluation, scope, expression.round), expression);
  const text = String(expressionValue(evaluation, scope, expression.capture) ?? '');
  return patternOf(expression.pattern).exec(text)?.[1];
}

function exactFact(evaluation: Evaluation, scope: Scope, name: string): Value {
  const known = evaluation.facts && kept(evaluation.facts, scope, () => new Map<string, Value>());
  if (known?.has(name)) return known.get(name);
  const expression = evaluation.questionnaire.facts.get(name);
  const value = expression && exactValue(evaluation, scope, expression);
  known?.set(name, value);
  return value;
}

/** The alternative that gives the value. Those after it are never worked out. */
function choiceOf(
  evaluation: Evaluation,
  scope: Scope,
  expression: Extract<Expression, { firstOf: unknown } | { cases: unknown }>,
): { choice: Expression; value: Value } | undefined {
  const choices =
    'firstOf' in expression
      ? expression.firstOf
      : [
          expression.cases.find(({ when }) => holds(evaluation, scope, when))?.then ??
            expression.otherwise ??
            [],
        ].flat();
  const { observer } = evaluation;
  for (const choice of choices) {
    // A table with no row is no cause to refer when the next choice stands in for it.
    const missed: TableExpression[] = [];
    const noRow = (table: TableExpression): void => void missed.push(table);
    const trial = observer
      ? { ...evaluation, facts: new Map(), observer: { ...observer, noRow } }
      : evaluation;
    const value = exactValue(trial, scope, choice);
    if (value === undefined && choice !== choices.at(-1)) continue;
    for (const table of missed) observer?.noRow(table);
    return value === undefined ? undefined : { choice, value };
  }
  return undefined;
}

function workOut(evaluation: Evaluation, scope: Scope, expression: Arithmetic): Value {
  const [operation, operands] = operationOf(expression);
  const values = operands.map((operand) => exactValue(evaluation, scope, operand));
  if (dividesByNought(operation, values)) evaluation.observer?.dividedByNought();
  return calculate(operation, values);
}

/** The answer, or the day, that an expression passes on as it is. */
function sourceOf(evaluation: Evaluation, scope: Scope, expression: Expression): End['source'] {
  if ('today' in expression) return 'today';
  if ('input' in expression) return locate(evaluation.questionnaire, scope, expression)?.place;
  const next =
    'fact' in expression
      ? evaluation.questionnaire.facts.get(expression.fact)
      : ('firstOf' in expression || 'cases' in expression) &&
        choiceOf(evaluation, scope, expression)?.choice;
  return next ? sourceOf(evaluation, scope, next) : undefined;
}

function span(
  evaluation: Evaluation,
  scope: Scope,
  pair: Expression[],
  measure: (from: string, to: string) => number,
): Value {
  const [from, to] = pair.map((end) => expressionValue(evaluation, scope, end));
  if (from === undefined || to === undefined) return undefined;
  let dates: [string, string] = [String(from), String(to)];
  const { judging } = evaluation.context;
  if (judging) {
    const [first, last] = pair.map((end) => sourceOf(evaluation, scope, end));
    dates = judgedEnds(
      evaluation,
      judging,
      { date: dates[0], source: first },
      { date: dates[1], source: last },
    );
  }
  const length = measure(...dates);
  return Number.isNaN(length) ? undefined : length;
}

function matching(evaluation: Evaluation, scope: Scope, list: string, where?: Condition): Place[] {
  const members = membersOf(evaluation, scope, list);
  return members.filter((member) => holds(evaluation, member, where ?? true));
}

function aggregate(
  evaluation: Evaluation,
  scope: Scope,
  expression: Extract<Expression, { over: string }>,
): Value {
  const numbers = (each: Expression): Value[] =>
    matching(evaluation, scope, expression.over, expression.where)
      .map((member) => exactValue(evaluation, member, each))
      .filter(exact);
  if ('sum' in expression) return calculate('add', [0, ...numbers(expression.sum)]);
  return 'least' in expression
    ? calculate('smallest', numbers(expression.least))
    : calculate('largest', numbers(expression.greatest));
}

function lookUp(
  evaluation: Evaluation,
  scope: Scope,
  expression: Extract<Expression, { table: string }>,
): Value {
  const { references, observer } = evaluation;
  const valueOf = (key: Expression): Value => exactValue(evaluation, scope, key);
  const code = 'lookup' in expression ? approximate(valueOf(expression.lookup)) : undefined;
  const found =
    'lookup' in expression
      ? code !== undefined && references?.cell(expression.table, String(code), expression.column)
      : references?.rate(expression, valueOf);
  if (found) {
    if (found.source) observer?.read(found.source);
    return found.value;
  }
  if (expression.otherwise !== undefined || 'lookup' in expression) return expression.otherwise;
  if (operandsOf(expression).every((key) => valueOf(key) !== undefined))
    observer?.noRow(expression);
  return undefined;
}
