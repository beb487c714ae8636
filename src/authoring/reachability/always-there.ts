import {
  comparableAnswer,
  isLoop,
  locate,
  locateList,
  operandsOf,
  type Scope,
  type Target,
} from '#renderer/engine/index.ts';
import type { Expression } from '#schemas/generated/config.ts';
import { explore } from './explore.ts';
import type { Model } from './model.ts';
import type { Goal } from './search.ts';
import { isInEveryPostcode } from './tables/postcode-keys.ts';

/** Whether text is there does not depend on which text it is, so a few samples settle it. */
function withAnyAnswer(model: Model, target: Target | undefined): Model {
  if (!target?.parts.every((part) => part === 'postalCode')) return model;
  const candidates: Model['candidates'] = (place, ...rest) => {
    const { values, rough } = model.candidates(place, ...rest);
    return { values, rough: rough && place.question !== target.place.question };
  };
  return { ...model, candidates };
}

/** Proved part by part, so that the policyholder's age settles the youngest of any drivers. */
export function isAlwaysThere(model: Model, node: Expression, scope: Scope): boolean {
  const { questionnaire, roles } = model;
  const quoting = roles.filter(({ policy }) => !policy);
  const never = (goal: Goal, within = model): boolean =>
    explore(within, { goals: [goal] }, quoting).verdict === 'none';
  const isThere = (part: Expression): boolean => isAlwaysThere(model, part, scope);
  if ('input' in node) {
    const isAbsent: Goal = (each) => comparableAnswer(each, scope, node) === undefined;
    return never(isAbsent, withAnyAnswer(model, locate(questionnaire, scope, node)));
  }
  if ('fact' in node) return [questionnaire.facts.get(node.fact) ?? []].flat().some(isThere);
  if ('count' in node || 'sum' in node) return true;
  // A rate table with no row refers the quote, which is reported as a gap.
  if ('table' in node)
    return node.otherwise !== undefined || (!('lookup' in node) && operandsOf(node).every(isThere));
  if ('capture' in node)
    return isInEveryPostcode(questionnaire, node, scope) && isThere(node.capture);
  if ('cases' in node && !node.otherwise) return false;
  if ('firstOf' in node) return node.firstOf.some(isThere);
  if (!('over' in node)) return operandsOf(node).every(isThere);
  return locateList(questionnaire, scope, node.over).some(
    (member) =>
      !node.where &&
      !isLoop(member) &&
      never((each) => !each.applies(member)) &&
      operandsOf(node).every((part) => isAlwaysThere(model, part, member)),
  );
}
