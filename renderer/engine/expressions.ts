// Conditions test facts, and facts filter by conditions, so the two are worked out together.
// Each is read once, into a function of the answers.
import { daysBetween, monthsBetween, yearsBetween } from '#foundation/calendar.ts';
import { kept, onceFor } from '#foundation/memo.ts';
import type { Condition, Expression, Scalar } from '#schemas/generated/config.ts';
import { comparableAnswer, membersOf } from './answers.ts';
import { comparisonIn } from './compare.ts';
import type { Evaluation } from './evaluation.ts';
import { judgedEnds, todayFor, type End } from './judging.ts';
import { decide, judgeContext, testsIn, testsTheViewer, type Test, type Truth } from './logic.ts';
import { locate, type Place, type Scope } from './places.ts';
import { patternOf } from './schemas/pattern.ts';

type Value = Scalar | undefined;

type Formula<Result> = (evaluation: Evaluation, scope: Scope) => Result;

const checkOf = onceFor((condition: Condition): Formula<boolean> => {
  if ('all' in condition) {
    const parts = condition.all.map(checkOf);
    return (evaluation, scope) => parts.every((part) => part(evaluation, scope));
  }
  if ('any' in condition) {
    const parts = condition.any.map(checkOf);
    return (evaluation, scope) => parts.some((part) => part(evaluation, scope));
  }
  if ('not' in condition) {
    const part = checkOf(condition.not);
    return (evaluation, scope) => !part(evaluation, scope);
  }
  if ('input' in condition || 'fact' in condition) {
    const [valueOf, passes] = [formulaOf(condition), comparisonIn(condition)];
    return (evaluation, scope) => passes(valueOf(evaluation, scope));
  }
  return ({ context }) => judgeContext(condition, context) === true;
});

export function holds(
  evaluation: Evaluation,
  scope: Scope,
  condition: Condition | boolean,
): boolean {
  return typeof condition === 'boolean' ? condition : checkOf(condition)(evaluation, scope);
}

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

export function expressionValue(
  evaluation: Evaluation,
  scope: Scope,
  expression: Expression,
): Value {
  return formulaOf(expression)(evaluation, scope);
}

export function factValue(evaluation: Evaluation, scope: Scope, name: string): Value {
  const known = evaluation.facts && kept(evaluation.facts, scope, () => new Map<string, Value>());
  if (known?.has(name)) return known.get(name);
  const expression = evaluation.questionnaire.facts.get(name);
  const value = expression && formulaOf(expression)(evaluation, scope);
  known?.set(name, value);
  return value;
}

/** The answer, or the day, that an expression passes on as it is. */
function sourceOf(evaluation: Evaluation, scope: Scope, expression: Expression): End['source'] {
  if ('today' in expression) return 'today';
  if ('input' in expression) return locate(evaluation.questionnaire, scope, expression)?.place;
  const next =
    'fact' in expression
      ? evaluation.questionnaire.facts.get(expression.fact)
      : 'firstOf' in expression &&
        expression.firstOf.find((each) => expressionValue(evaluation, scope, each) !== undefined);
  return next ? sourceOf(evaluation, scope, next) : undefined;
}

function span(pair: Expression[], measure: (from: string, to: string) => number): Formula<Value> {
  const ends = pair.map(formulaOf);
  return (evaluation, scope) => {
    const [from, to] = ends.map((end) => end(evaluation, scope));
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
  };
}

function matching(list: string, where: Condition | boolean = true): Formula<Place[]> {
  return (evaluation, scope) =>
    membersOf(evaluation, scope, list).filter((member) => holds(evaluation, member, where));
}

function fold(
  each: Expression,
  { over, where }: { over: string; where?: Condition },
  combine: (left: number, right: number) => number,
  ofNone?: number,
): Formula<Value> {
  const [members, valueOf] = [matching(over, where), formulaOf(each)];
  return (evaluation, scope) =>
    members(evaluation, scope).reduce((result: number | undefined, member) => {
      const value = valueOf(evaluation, member);
      if (typeof value !== 'number') return result;
      return result === undefined ? value : combine(result, value);
    }, ofNone);
}

function lookUp(expression: Extract<Expression, { lookup: unknown }>): Formula<Value> {
  const { lookup, table, column, otherwise } = expression;
  const codeOf = formulaOf(lookup);
  return (evaluation, scope) => {
    const code = codeOf(evaluation, scope);
    const cell = code !== undefined && evaluation.references?.cell(table, String(code), column);
    if (!cell) return otherwise;
    return /^-?\d+(\.\d+)?$/.test(cell) ? Number(cell) : cell;
  };
}

const formulaOf = onceFor((expression: Expression): Formula<Value> => {
  if ('input' in expression) {
    const reference = { input: expression.input, section: expression.section };
    return (evaluation, scope) => comparableAnswer(evaluation, scope, reference);
  }
  if ('fact' in expression) {
    const { fact } = expression;
    return (evaluation, scope) => factValue(evaluation, scope, fact);
  }
  if ('value' in expression) return () => expression.value;
  if ('today' in expression) return todayFor;
  if ('yearsBetween' in expression) return span(expression.yearsBetween, yearsBetween);
  if ('monthsBetween' in expression) return span(expression.monthsBetween, monthsBetween);
  if ('daysBetween' in expression) return span(expression.daysBetween, daysBetween);
  if ('sum' in expression) return fold(expression.sum, expression, (a, b) => a + b, 0);
  if ('least' in expression) return fold(expression.least, expression, Math.min);
  if ('greatest' in expression) return fold(expression.greatest, expression, Math.max);
  if ('count' in expression) {
    const members = matching(expression.count, expression.where);
    return (evaluation, scope) => members(evaluation, scope).length;
  }
  if ('firstOf' in expression) {
    const choices = expression.firstOf.map(formulaOf);
    return (evaluation, scope) =>
      choices.map((choice) => choice(evaluation, scope)).find((value) => value !== undefined);
  }
  if ('lookup' in expression) return lookUp(expression);
  const textOf = formulaOf(expression.capture);
  return (evaluation, scope) =>
    patternOf(expression.pattern).exec(String(textOf(evaluation, scope) ?? ''))?.[1];
});
