import { errorAt, type Finding } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import { mainLine } from '#domain/rating/price.ts';
import { entriesOf } from '#renderer/engine/answers.ts';
import type { Evaluation } from '#renderer/engine/evaluation.ts';
import { childPlace, isLoop, type Place } from '#renderer/engine/places.ts';
import { casesOf } from '../cases.ts';
import { explore, settingOf } from '../explore.ts';
import { tablesOf } from '../factors.ts';
import { avoiding, referralsOf, type Obstacle } from '../goals.ts';
import type { Model } from '../model.ts';
import { isValid, type Goal } from '../search.ts';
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

export function unreachablePrice(model: Model): Finding[] {
  const { scheme, brand, questionnaire, places, roles, broken } = model;
  if (scheme.settings.disabled) return [];
  const obstacles = obstaclesOf(model);
  const declarations = { questionnaire, tables: brand.tables };
  const certain = obstacles.filter(({ when, over }) => {
    const cases = casesOf(declarations, [{ not: when }], undefined, { setting: settingOf(model) });
    return over === undefined && cases?.every(({ holding }) => holding.length === 0);
  });
  if (certain.length > 0) {
    return certain.map(({ at, name }) =>
      errorAt(at, 'unreachable-price', `Nobody can get a price for "${scheme.code}": no answers get past ${name}.`),
    );
  }

  const owners = new Map(obstacles.flatMap((each) => avoiding(model, each).map((goal) => [goal, each])));
  const sections = new Set(questionnaire.sections.map(({ id }) => id));
  const answered = places
    .filter(({ question }) => sections.has(question.formId) && !broken.has(question.id))
    .map((place): Goal => (evaluation) => occurrences(evaluation, place).every((each) => isValid(evaluation, each)));
  const goals = [...owners.keys(), ...answered];

  for (const role of roles) {
    const outcome = explore(model, { goals, alone: !role.policy }, [role]);
    const home = positionOf(scheme.settings);
    if (outcome.verdict === 'undecided') return [undecided(home, `${role.name} can get a price for "${scheme.code}"`)];
    if (outcome.verdict !== 'none') continue;
    const blamed = [...owners].filter(([goal]) => outcome.goals.has(goal)).map(([, each]) => each);
    const asked = places.filter(({ question }) => outcome.questions.has(question.id) && question.dottedName);
    const causes = new Set([...blamed.map(({ name }) => name), ...asked.map(({ question }) => `the question "${question.dottedName}"`)]);
    const last = asked.at(-1)?.question.input;
    const at = blamed.at(-1)?.at ?? (last ? positionOf(last, 'name') : home);
    const message = `There is no price for ${role.name} in "${scheme.code}": no answers that they can give satisfy ${new Intl.ListFormat('en-GB').format(causes)}.`;
    return [errorAt(at, 'unreachable-price', message)];
  }
  return [];
}
