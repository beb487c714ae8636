// The named rules of `validation` that look at a value. `required` looks at its absence.
import {
  addOffset,
  compareDates,
  partsOf,
  yearsBetween,
  type LocalDate,
} from '#foundation/calendar.ts';
import type { DateBound, NumberBound, Validation } from '#schemas/generated/config.ts';
import { comparableAnswer } from './answers.ts';
import type { Evaluation, Problem } from './evaluation.ts';
import { holds } from './expressions.ts';
import { approximate, calculate } from './numbers.ts';
import type { Place, Scope } from './places.ts';
import { patternOf } from './schemas/pattern.ts';
import { isOnPolicy } from './policy-answers.ts';

function dateLimit(evaluation: Evaluation, scope: Scope, bound: DateBound): string | undefined {
  const { input, section } = bound;
  if (input === undefined) return addOffset(evaluation.context.today, bound);
  const answer = comparableAnswer(evaluation, scope, { input, section });
  const from = typeof answer === 'number' ? String(answer) : answer;
  // A bound on a month or a year stays one.
  return typeof from === 'string' ? addOffset(from, bound).slice(0, from.length) : undefined;
}

function numberLimit(evaluation: Evaluation, scope: Scope, bound: NumberBound): number | undefined {
  const from = comparableAnswer(evaluation, scope, bound);
  const plus = bound.plus ?? 0;
  if (typeof from === 'number') return Number(approximate(calculate('add', [from, plus])));
  if (typeof from !== 'string') return undefined;
  // A count of years is never asked to be less than none.
  return Math.max(0, yearsBetween(from, evaluation.context.today) + plus);
}

function breaches<Bound, Limit extends string | number>(
  rule: keyof Validation,
  bounds: Record<string, Bound> | undefined,
  limitOf: (bound: Bound) => Limit | undefined,
  isPast: (limit: Limit) => boolean,
): Problem[] {
  const problems: Problem[] = [];
  for (const [code, bound] of bounds ? Object.entries(bounds) : []) {
    const limit = limitOf(bound);
    if (limit !== undefined && isPast(limit)) problems.push({ code, rule, limit });
  }
  return problems;
}

export function brokenRules(evaluation: Evaluation, place: Place, value: unknown): Problem[] {
  const rules = place.question.input.validation;
  if (!rules) return [];
  if (typeof value === 'number') {
    const limitOf = (bound: NumberBound): number | undefined =>
      numberLimit(evaluation, place.parent, bound);
    return [
      ...breaches('atLeast', rules.atLeast, limitOf, (limit) => value < limit),
      ...breaches('atMost', rules.atMost, limitOf, (limit) => value > limit),
    ];
  }
  if (typeof value !== 'string') return [];
  if (rules.blacklist && patternOf(rules.blacklist).test(value)) {
    return [{ code: 'blacklist' }];
  }
  if (rules.minYear !== undefined && partsOf(value).year < rules.minYear) {
    return [{ code: 'minYear', limit: String(rules.minYear) }];
  }
  const limitOf = (bound: DateBound): string | undefined =>
    bound.input === undefined && isOnPolicy(evaluation.context, place, value)
      ? undefined
      : dateLimit(evaluation, place.parent, bound);
  return [
    ...breaches('earliest', rules.earliest, limitOf, (limit) => compareDates(value, limit) < 0),
    ...breaches('latest', rules.latest, limitOf, (limit) => compareDates(value, limit) > 0),
  ];
}

/** The first of a question's `refuse` conditions that holds. */
export function refusalAt(evaluation: Evaluation, { question, parent }: Place): Problem[] {
  const { refuse } = question.input.validation ?? {};
  if (!refuse) return [];
  const [code] = Object.entries(refuse).find(([, when]) => holds(evaluation, parent, when)) ?? [];
  return code === undefined ? [] : [{ code, rule: 'refuse' }];
}

/** The days that the bounds counted from today allow, for a widget that lists them. */
export function dateRange(
  rules: Validation | undefined,
  today: LocalDate,
): { earliest?: LocalDate; latest?: LocalDate } {
  const limits = (bounds: Record<string, DateBound> = {}): LocalDate[] =>
    Object.values(bounds)
      .filter((bound) => bound.input === undefined)
      .map((bound) => addOffset(today, bound))
      .toSorted();
  return { earliest: limits(rules?.earliest).at(-1), latest: limits(rules?.latest).at(0) };
}
