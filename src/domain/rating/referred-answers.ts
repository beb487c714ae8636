// Which answers a referral comes from, so that the customer can be taken to them.
import {
  conditionsIn,
  expressionValue,
  holds,
  locate,
  membersOf,
  operandsOf,
  type Evaluation,
  type Place,
  type Scope,
  type Test,
} from '#renderer/engine/index.ts';
import type { Condition, Expression, ResolvedProduct } from '#schemas/generated/config.ts';
import { profileCodeAt, type Disclosure } from '../proposal/state/disclosure.ts';
import { decisive, referringRules, scopesWhere } from './underwrite.ts';

/** The answer that set off a rule, for one driver or for the quote. */
export interface Trigger {
  code: string;
  questionId: string;
  path: string;
  profileCode: string;
}

/** The tests that make a condition come out as `outcome`. */
export function deciders(
  evaluation: Evaluation,
  scope: Scope,
  when: Condition,
  outcome = true,
): Test[] {
  if (holds(evaluation, scope, when) !== outcome) return [];
  const within = (part: Condition): Test[] => deciders(evaluation, scope, part, outcome);
  if ('all' in when) return when.all.flatMap(within);
  if ('any' in when) return when.any.flatMap(within);
  return 'not' in when ? deciders(evaluation, scope, when.not, !outcome) : [when];
}

function behindCondition(evaluation: Evaluation, scope: Scope, when: Condition): Place[] {
  return deciders(evaluation, scope, when).flatMap((test) =>
    'input' in test || 'fact' in test ? behind(evaluation, scope, test) : [],
  );
}

function behind(evaluation: Evaluation, scope: Scope, expression: Expression): Place[] {
  const { questionnaire } = evaluation;
  if ('input' in expression) {
    const place = locate(questionnaire, scope, expression)?.place;
    return place && evaluation.applies(place) ? [place] : [];
  }
  if ('fact' in expression) {
    const fact = questionnaire.facts.get(expression.fact);
    return fact ? behind(evaluation, scope, fact) : [];
  }
  const operands = operandsOf(expression);
  if (!('count' in expression || 'over' in expression)) {
    const given = operands.filter((each) => expressionValue(evaluation, scope, each) !== undefined);
    return [
      ...conditionsIn(expression).flatMap((when) => behindCondition(evaluation, scope, when)),
      ...given.flatMap((each) => behind(evaluation, scope, each)),
    ];
  }
  const { where } = expression;
  const list = 'count' in expression ? expression.count : expression.over;
  const whole = expressionValue(evaluation, scope, expression);
  const [operand] = operands;
  return membersOf(evaluation, scope, list)
    .filter((member) => holds(evaluation, member, where ?? true))
    .flatMap((member) => {
      if (!operand) return where ? behindCondition(evaluation, member, where) : [];
      const own = expressionValue(evaluation, member, operand);
      const counts = 'sum' in expression ? Boolean(own) : own === whole;
      return counts ? behind(evaluation, member, operand) : [];
    });
}

/** One for each rule and each person whose answers set it off. `isSure` may hold a rule back. */
export function triggersOf(
  { underwriting, settings }: ResolvedProduct,
  evaluation: Evaluation,
  disclosure: Disclosure,
  isSure: (when: Condition, scope: Scope) => boolean = () => true,
): Trigger[] {
  const triggers = referringRules(underwriting).flatMap(({ id: code, when, over }) =>
    scopesWhere(evaluation, when, over)
      .filter((scope) => isSure(when, scope))
      .flatMap((scope) => {
        const places = behindCondition(evaluation, scope, when);
        // An age is measured to the start date, which is not the answer that it is about.
        const about = places.filter(
          (each) => each.question.dottedName !== settings.roles.startDate,
        );
        return about.length > 0 ? about : places;
      })
      .map((place) => ({
        code,
        questionId: place.question.id,
        path: place.path,
        profileCode: profileCodeAt(disclosure, place),
      })),
  );
  const keyOf = ({ code, profileCode }: Trigger): string => `${code} ${profileCode}`;
  const told = decisive(
    underwriting,
    triggers.map(({ code }) => code),
  );
  return triggers.filter(
    (trigger, at) =>
      told.includes(trigger.code) &&
      triggers.findIndex((other) => keyOf(other) === keyOf(trigger)) === at,
  );
}
