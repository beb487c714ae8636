// The questions that a condition rests on, directly or through facts.
import { inside, placesUnder } from '#config/checks/references/mentions.ts';
import {
  conditionsIn,
  formPlace,
  isLoop,
  locate,
  locateList,
  operandsOf,
  testsIn,
  type Place,
  type Question,
  type Questionnaire,
  type Scope,
} from '#renderer/engine/index.ts';
import type { Condition, Expression, Scalar } from '#schemas/generated/config.ts';
import { isComparison, literalsOf } from '../reachability/comparisons.ts';

export interface Source {
  question: Question;
  place: Place;
  /** What the test compares with. */
  values: Scalar[];
  /** Set when the values measure the time since the answer. */
  unit?: 'years' | 'months' | 'days';
  /** Set when the answer picks a row of this table. */
  table?: string;
}

/** One place for each section and each question in it, in the order asked. */
export function everyPlace({ sections }: Questionnaire): Place[] {
  return sections.map(formPlace).flatMap(placesUnder);
}

export function unitOf(expression: Expression): Source['unit'] {
  if ('yearsBetween' in expression) return 'years';
  if ('monthsBetween' in expression) return 'months';
  return 'daysBetween' in expression ? 'days' : undefined;
}

function trace(
  questionnaire: Questionnaire,
  scope: Scope,
  expression: Expression,
  via: Omit<Source, 'question' | 'place'>,
): Source[] {
  if ('input' in expression) {
    const place = locate(questionnaire, scope, expression)?.place;
    return place ? [{ ...via, place, question: place.question }] : [];
  }
  if ('fact' in expression) {
    const meaning = questionnaire.facts.get(expression.fact);
    return meaning ? trace(questionnaire, scope, meaning, via) : [];
  }
  const onward =
    'lookup' in expression
      ? { values: [], table: expression.table }
      : 'table' in expression
        ? { values: [] }
        : { ...via, unit: unitOf(expression) ?? via.unit };
  const operands = (from: Scope): Source[] => [
    ...conditionsIn(expression).flatMap((condition) => sourcesOf(questionnaire, from, condition)),
    ...operandsOf(expression).flatMap((operand) => trace(questionnaire, from, operand, onward)),
  ];
  if (!('count' in expression || 'over' in expression)) return operands(scope);

  const list = 'count' in expression ? expression.count : expression.over;
  return locateList(questionnaire, scope, list).flatMap((member) => [
    ...('count' in expression && isLoop(member)
      ? [{ ...via, place: member, question: member.question }]
      : []),
    ...operands(inside(member)),
  ]);
}

/** `values` are what the expression is compared with. */
export function sourcesOfExpression(
  questionnaire: Questionnaire,
  scope: Scope,
  expression: Expression,
  values: Scalar[] = [],
): Source[] {
  return trace(questionnaire, scope, expression, { values });
}

export function sourcesOf(
  questionnaire: Questionnaire,
  scope: Scope,
  condition: Condition,
): Source[] {
  return testsIn(condition)
    .filter(isComparison)
    .flatMap((test) => trace(questionnaire, scope, test, { values: literalsOf(test) }));
}

/** A rule of the whole quote may be tested on each member of a list. */
export function scopesOfRule(questionnaire: Questionnaire, { over }: { over?: string }): Scope[] {
  return over ? locateList(questionnaire, undefined, over).map(inside) : [undefined];
}

export function sourcesOfRule(
  questionnaire: Questionnaire,
  rule: { when: Condition; over?: string; expression?: Expression },
): Source[] {
  return scopesOfRule(questionnaire, rule).flatMap((scope) => [
    ...sourcesOf(questionnaire, scope, rule.when),
    ...(rule.expression ? sourcesOfExpression(questionnaire, scope, rule.expression) : []),
  ]);
}
