// What an underwriter accepts: each rule that is met, with the answers that the rule read.
import { isList, isRecord, valueAt } from '#foundation/data.ts';
import {
  comparableAnswer,
  conditionsIn,
  expressionValue,
  isLoop,
  locate,
  membersOf,
  operandsOf,
  testsIn,
  type Evaluation,
  type Place,
  type Scope,
} from '#renderer/engine/index.ts';
import type { Condition, Expression, ResolvedProduct } from '#schemas/generated/config.ts';
import {
  answerFor,
  isAboutCar,
  profileCodeAt,
  type Disclosure,
} from '../proposal/state/disclosure.ts';
import { referringRules, scopesWhere } from '../rating/underwrite.ts';

export interface Risk {
  rule: string;
  /** Absent for a rule that is tested once for the whole quote. */
  profileCode?: string;
  /** The same for two risks only if the rule, the driver and every answer read are the same. */
  key: string;
}

type Subject = Extract<Expression, { input: string } | { fact: string }>;

/** `value` is absent for an entry that is only counted. */
interface Read {
  place: Place;
  parts?: readonly string[];
  value?: unknown;
}

const subjectsOf = (condition: Condition): Subject[] =>
  testsIn(condition).filter((test) => 'input' in test || 'fact' in test);

/** Every branch is followed, so an answer counts even where another has already settled the rule. */
function readBy(evaluation: Evaluation, scope: Scope, expression: Expression): Read[] {
  const { questionnaire } = evaluation;
  if ('input' in expression) {
    const target = locate(questionnaire, scope, expression);
    const answer = comparableAnswer(evaluation, scope, expression);
    if (!target || answer === undefined) return [];
    const ticks = !isLoop(target.place) && evaluation.reading(target.place).value;
    return [{ ...target, value: isList(ticks) ? ticks.map(String).toSorted() : answer }];
  }
  if ('fact' in expression) {
    const fact = questionnaire.facts.get(expression.fact);
    return fact ? readBy(evaluation, scope, fact) : [];
  }
  const parts = [...operandsOf(expression), ...conditionsIn(expression).flatMap(subjectsOf)];
  const within = (member: Scope): Read[] =>
    parts.flatMap((each) => readBy(evaluation, member, each));
  if (!('count' in expression || 'over' in expression)) return within(scope);
  const list = 'count' in expression ? expression.count : expression.over;
  const members = membersOf(evaluation, scope, list);
  const isOnlyCounted = parts.every((part) => 'value' in part);
  return isOnlyCounted ? members.map((place) => ({ place })) : members.flatMap(within);
}

/** A car loses value as it ages, and is still the same car. */
function carOf({ settings }: ResolvedProduct, disclosure: Disclosure): unknown[] {
  const specification = valueAt(answerFor(disclosure, settings.roles.vehicle), ['specification']);
  return Object.entries(isRecord(specification) ? specification : {})
    .filter(([name]) => name !== 'value')
    .map(String)
    .toSorted();
}

export function risksMet(
  definition: ResolvedProduct,
  evaluation: Evaluation,
  disclosure: Disclosure,
): Risk[] {
  const { roles } = definition.settings;
  // A branch that the rule never took must not be reported as a fault in the price.
  const unwatched = { ...evaluation, observer: undefined, facts: undefined };

  const answersBehind = (scope: Scope, subject: Subject): unknown[] =>
    readBy(unwatched, scope, subject).map(({ place, parts, value }) => {
      const name = place.question.dottedName;
      // An age is counted to the start date. A new date matters only if it changes the age.
      if (name === roles.startDate) return expressionValue(unwatched, scope, subject);
      // The same answer about another car is another answer.
      const car = isAboutCar(definition.sections, place) && carOf(definition, disclosure);
      if (name === roles.vehicle) return car;
      return [profileCodeAt(disclosure, place), name, parts, value, car];
    });

  return referringRules(definition.underwriting).flatMap(({ id: rule, when, over }) =>
    scopesWhere(evaluation, when, over).map((scope) => {
      const profileCode = scope && profileCodeAt(disclosure, scope);
      const answers = subjectsOf(when).flatMap((subject) => answersBehind(scope, subject));
      return { rule, profileCode, key: JSON.stringify([rule, profileCode, answers]) };
    }),
  );
}
