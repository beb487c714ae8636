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
  via: Omit<Source, 'question'>,
): Source[] {
  if ('input' in expression) {
    const question = locate(questionnaire, scope, expression)?.place.question;
    return question ? [{ ...via, question }] : [];
  }
  if ('fact' in expression) {
    const meaning = questionnaire.facts.get(expression.fact);
    return meaning ? trace(questionnaire, scope, meaning, via) : [];
  }
  const onward =
    'lookup' in expression
      ? { values: [], table: expression.table }
      : { ...via, unit: unitOf(expression) ?? via.unit };
  const operands = (from: Scope): Source[] => [
    ...conditionsIn(expression).flatMap((condition) => sourcesOf(questionnaire, from, condition)),
    ...operandsOf(expression).flatMap((operand) => trace(questionnaire, from, operand, onward)),
  ];
  if (!('count' in expression || 'over' in expression)) return operands(scope);

  const list = 'count' in expression ? expression.count : expression.over;
  return locateList(questionnaire, scope, list).flatMap((member) => [
    ...('count' in expression && isLoop(member) ? [{ ...via, question: member.question }] : []),
    ...operands(inside(member)),
  ]);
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

/** The same for a rule of the whole quote, which may be tested on each member of a list. */
export function sourcesOfRule(
  questionnaire: Questionnaire,
  { when, over }: { when: Condition; over?: string },
): Source[] {
  const scopes = over ? locateList(questionnaire, undefined, over).map(inside) : [undefined];
  return scopes.flatMap((scope) => sourcesOf(questionnaire, scope, when));
}
