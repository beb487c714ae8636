import { inside } from '#config/checks/references/mentions.ts';
import { isDamaged } from '#config/language/conform.ts';
import { positionOf } from '#config/source/positions.ts';
import { onceFor } from '#foundation/memo.ts';
import { holds, isLoop, locate, locateList, testsIn } from '#renderer/engine/index.ts';
import type { TariffFactor } from '#schemas/generated/config.ts';
import { stepsOf } from '#schemas/tariff.ts';
import { casesOf, keyOf, truthOf, type Case, type Values } from './cases.ts';
import { isComparison, type Comparison } from './comparisons.ts';
import { settingOf } from './explore.ts';
import type { Lead } from './find-customer.ts';
import { referralsOf, type Obstacle } from './goals.ts';
import type { Model } from './model.ts';
import type { Goal } from './search.ts';

/** A factor of the tariff, and the ways in which its rows can turn out. */
export interface Table {
  line: string;
  factor: TariffFactor;
  rows: NonNullable<TariffFactor['rows']>;
  /** The first test on each answer or fact. */
  subjects: Comparison[];
  /** What keeps a customer from being priced by it. */
  obstacles: Obstacle[];
  /** Less those that are surely referred. Undefined when there are too many. */
  cases: Case[] | undefined;
}

/** What these values say of some one member of a list: the youngest driver's age is a driver's age. */
function ofSomeMember({ questionnaire }: Model, values: Values, over: string): Values[] {
  const extremes = [...questionnaire.facts].flatMap(([fact, expression]) => {
    const value = values.get(keyOf({ fact }));
    const each =
      ('least' in expression && expression.least) ||
      ('greatest' in expression && expression.greatest);
    if (value === undefined || !each || !('over' in expression) || expression.over !== over)
      return [];
    return 'fact' in each || 'input' in each ? [new Map([[keyOf(each), value]])] : [];
  });
  // Outside a list, a name means the answer in its section that does not repeat.
  const hasOwn = locateList(questionnaire, undefined, over).some((member) => !isLoop(member));
  return hasOwn ? [values, ...extremes] : extremes;
}

/** The answers that a rule tests which are the same for every member of its list, such as the use. */
const sharedAnswers = onceFor(({ questionnaire }: Model) =>
  onceFor(({ when, over = '' }: Obstacle): string[] => {
    const scopes = [undefined, ...locateList(questionnaire, undefined, over).map(inside)];
    return testsIn(when).flatMap((test) => {
      if (!('input' in test)) return [];
      const paths = new Set(scopes.map((scope) => locate(questionnaire, scope, test)?.place.path));
      return paths.size === 1 ? keyOf(test) : [];
    });
  }),
);

/** Whether these values alone are enough for the obstacle to stop a customer. */
export function stops(model: Model, obstacle: Obstacle, values: Values): boolean {
  const { when, over } = obstacle;
  if (!over) return truthOf(when, values, settingOf(model)) === true;
  const shared = [...values].filter(([key]) => sharedAnswers(model)(obstacle).includes(key));
  return ofSomeMember(model, values, over).some((own) =>
    truthOf(when, new Map([...shared, ...own]), settingOf(model)),
  );
}

/** What keeps a customer from being priced by a line. Undefined when its cover is at fault. */
export function obstaclesTo(model: Model, line: string): Obstacle[] | undefined {
  const cover = model.brand.underwriting.covers?.find(({ id }) => id === line);
  if (!cover?.available) return referralsOf(model);
  if (!model.isSound(cover.available, undefined)) return undefined;
  return [
    ...referralsOf(model),
    { name: line, at: positionOf(cover), when: { not: cover.available } },
  ];
}

export const tablesOf = onceFor((model: Model): Table[] => {
  const { brand, scheme, questionnaire, days } = model;
  const setting = settingOf(model);
  const declarations = { ...brand, questionnaire, today: days[0] };
  return stepsOf(scheme).flatMap(({ line, step: factor }) => {
    if ('factor' in factor || 'add' in factor) return [];
    const obstacles = obstaclesTo(model, line);
    if (!obstacles) return [];
    const limits = obstacles.flatMap(({ when }) => testsIn(when)).filter(isComparison);
    const isReferred = ({ values }: Case): boolean =>
      obstacles.some((each) => stops(model, each, values));
    const { rows = [] } = factor;
    const conditions = rows.map(({ when }) => when);
    if (isDamaged(factor) || isDamaged(rows) || !model.isSound({ all: conditions }, undefined))
      return [];
    const tests = conditions.flatMap(testsIn).filter(isComparison);
    const subjects = [...new Map(tests.toReversed().map((test) => [keyOf(test), test])).values()];
    const cases = casesOf(declarations, conditions, undefined, { setting, limits });
    return {
      line,
      factor,
      rows,
      subjects,
      obstacles,
      cases: cases?.filter((each) => !isReferred(each)),
    };
  });
});

export function fitsNoRow({ rows }: Pick<Table, 'rows'>): Goal {
  return (evaluation) => {
    const remembering = { ...evaluation, facts: new Map() };
    return !rows.some(({ when }) => holds(remembering, undefined, when));
  };
}

export function leadOf({ subjects }: Table, { values }: Case): Lead {
  return subjects.flatMap((node) => {
    const value = values.get(keyOf(node));
    return value === undefined ? [] : { node, value };
  });
}
