import { errorAt, type Finding } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import { mainLine } from '#domain/rating/price.ts';
import { onceFor } from '#foundation/memo.ts';
import {
  childPlace,
  entriesOf,
  isLoop,
  testsIn,
  type Evaluation,
  type Place,
} from '#renderer/engine/index.ts';
import { isAlwaysThere } from '../always-there.ts';
import { casesOf, keyOf, type Case } from '../cases.ts';
import { isComparison, type Comparison } from '../comparisons.ts';
import { explore, settingOf } from '../explore.ts';
import { stops, tablesOf } from '../factors.ts';
import { avoiding, referralsOf, type Obstacle } from '../goals.ts';
import type { Model } from '../model.ts';
import { isValid, type Goal, type Outcome } from '../search.ts';
import { undecided } from '../witness.ts';

/** Where a question is asked, in every entry that there is. */
function occurrences(evaluation: Evaluation, place: Place): Place[] {
  if (!place.parent) return [place];
  const parents = occurrences(evaluation, place.parent).filter((each) => evaluation.visible(each));
  return parents.flatMap((parent) =>
    isLoop(parent) ? entriesOf(evaluation, parent) : [childPlace(parent, place.question)],
  );
}

function obstaclesOf(model: Model): Obstacle[] {
  const unpriced = tablesOf(model)
    .filter(({ line, factor }) => line === mainLine && factor.otherwise === undefined)
    .map(({ factor, rows }) => ({
      name: `the factor "${factor.id}"`,
      at: positionOf(factor, 'id'),
      when: { not: { any: rows.map(({ when }) => when) } },
    }));
  return [...unpriced, ...referralsOf(model)];
}

const inWords = (names: Iterable<string>): string => new Intl.ListFormat('en-GB').format(names);

/** The obstacle, and the others that stop whoever passes it, if between them they stop everybody. */
function barrierAt(
  model: Model,
  obstacle: Obstacle,
  all: Obstacle[],
  limits: Comparison[],
): Obstacle[] | undefined {
  const { questionnaire, brand } = model;
  if (obstacle.over !== undefined) return undefined;
  const subjects = testsIn(obstacle.when).filter(isComparison);
  const cases = casesOf({ ...brand, questionnaire }, [{ not: obstacle.when }], undefined, {
    setting: settingOf(model),
    limits,
  });
  const barrier = new Set([obstacle]);
  const isStopped = ({ holding, values }: Case): boolean => {
    if (holding.length === 0) return true;
    const lacks = (test: Comparison): boolean =>
      values.has(keyOf(test)) && values.get(keyOf(test)) === undefined;
    if (subjects.some((each) => lacks(each) && isAlwaysThere(model, each, undefined))) return true;
    const other = all.find((each) => stops(model, each, values));
    if (other) barrier.add(other);
    return other !== undefined;
  };
  return cases?.every(isStopped) ? [...barrier] : undefined;
}

export const unreachablePrice = onceFor((model: Model): Finding[] => {
  const { scheme, questionnaire, places, roles, broken } = model;
  if (scheme.settings.disabled) return [];
  const obstacles = obstaclesOf(model);
  const limits = referralsOf(model)
    .flatMap(({ when }) => testsIn(when))
    .filter(isComparison);
  const barriers = obstacles
    .map((each) => barrierAt(model, each, obstacles, limits) ?? [])
    .filter(([own]) => own);
  const alone = barriers.filter(({ length }) => length === 1);
  const certain = alone.length > 0 ? alone : barriers.slice(-1);
  if (certain.length > 0) {
    return certain.flatMap((barrier) => {
      const names = inWords(barrier.map(({ name }) => name));
      const message = `Nobody can get a price for "${scheme.code}": no answers get past ${names}.`;
      return barrier.slice(0, 1).map(({ at }) => errorAt(at, 'unreachable-price', message));
    });
  }

  const owners = new Map(
    obstacles.flatMap((each) => avoiding(model, each).map((goal) => [goal, each])),
  );
  const sections = new Set(questionnaire.sections.map(({ id }) => id));
  const answered = places
    .filter(({ question }) => sections.has(question.formId) && !broken.has(question.id))
    .map(
      (place): Goal =>
        (evaluation) =>
          occurrences(evaluation, place).every((each) => isValid(evaluation, each)),
    );

  for (const role of roles) {
    const meeting = (rules: Goal[]): Outcome =>
      explore(model, { goals: [...rules, ...answered], alone: !role.policy }, [role]);
    let outcome = meeting([...owners.keys()]);
    const home = positionOf(scheme.settings);
    if (outcome.verdict === 'undecided')
      return [undecided(home, `${role.name} can get a price for "${scheme.code}"`)];
    if (outcome.verdict !== 'none') continue;
    // The search names every rule that it ran into, so let off each one that makes no difference.
    for (const suspect of owners.keys()) {
      const met = [...outcome.goals].filter((goal) => owners.has(goal));
      if (met.length < 2 || !met.includes(suspect)) continue;
      const without = meeting(met.filter((goal) => goal !== suspect));
      if (without.verdict === 'none') outcome = without;
    }
    const { goals, questions } = outcome;
    const blamed = [...owners].filter(([goal]) => goals.has(goal)).map(([, each]) => each);
    const asked = places.filter(
      ({ question }) => questions.has(question.id) && question.dottedName,
    );
    const causes = new Set([
      ...blamed.map(({ name }) => name),
      ...asked.map(({ question }) => `the question "${question.dottedName}"`),
    ]);
    const last = asked.at(-1)?.question.input;
    const at = blamed.at(-1)?.at ?? (last ? positionOf(last, 'name') : home);
    const message = `There is no price for ${role.name} in "${scheme.code}": no answers that they can give satisfy ${inWords(causes)}.`;
    return [errorAt(at, 'unreachable-price', message)];
  }
  return [];
});
