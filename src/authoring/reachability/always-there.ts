import {
  comparableAnswer,
  isLoop,
  locateList,
  operandsOf,
  type Scope,
} from '#renderer/engine/index.ts';
import type { Expression } from '#schemas/generated/config.ts';
import { explore } from './explore.ts';
import type { Model } from './model.ts';
import type { Goal } from './search.ts';
import { isInEveryPostcode } from './tables/postcode-keys.ts';

/** Proved part by part, so that the policyholder's age settles the youngest of any drivers. */
export function isAlwaysThere(model: Model, node: Expression, scope: Scope): boolean {
  const { questionnaire, roles } = model;
  const quoting = roles.filter(({ policy }) => !policy);
  const never = (goal: Goal): boolean =>
    explore(model, { goals: [goal] }, quoting).verdict === 'none';
  const isThere = (part: Expression): boolean => isAlwaysThere(model, part, scope);
  if ('input' in node) return never((each) => comparableAnswer(each, scope, node) === undefined);
  if ('fact' in node) return [questionnaire.facts.get(node.fact) ?? []].flat().some(isThere);
  if ('count' in node || 'sum' in node) return true;
  // A rate table with no row refers the quote, which is reported as a gap.
  if ('table' in node)
    return node.otherwise !== undefined || (!('lookup' in node) && operandsOf(node).every(isThere));
  if ('capture' in node) return isInEveryPostcode(questionnaire, node, scope) && isThere(node.capture);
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
