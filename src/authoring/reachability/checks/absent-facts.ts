import { errorAt, warningAt, type Finding } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import { comparableAnswer } from '#renderer/engine/answers.ts';
import { operandsOf } from '#renderer/engine/dependencies.ts';
import { testsIn } from '#renderer/engine/logic.ts';
import { isLoop, locateList, type Scope } from '#renderer/engine/places.ts';
import type { Expression } from '#schemas/generated/config.ts';
import { keyOf } from '../cases.ts';
import { isComparison, subjectOf } from '../comparisons.ts';
import { explore } from '../explore.ts';
import { findCustomer, fitsNoRow, tablesOf, valueOf } from '../factors.ts';
import type { Model } from '../model.ts';
import type { Goal } from '../search.ts';
import { undecided, withWitness } from '../witness.ts';

/** Proved part by part, so that the policyholder's age settles the youngest of any drivers. */
function isAlwaysThere(model: Model, node: Expression, scope: Scope): boolean {
  const { questionnaire, roles } = model;
  const quoting = roles.filter(({ policy }) => !policy);
  const never = (goal: Goal): boolean => explore(model, { goals: [goal] }, quoting).verdict === 'none';
  const isThere = (part: Expression): boolean => isAlwaysThere(model, part, scope);
  if ('input' in node) return never((each) => comparableAnswer(each, scope, node) === undefined);
  if ('fact' in node) return [questionnaire.facts.get(node.fact) ?? []].flat().some(isThere);
  if ('count' in node || 'sum' in node) return true;
  if ('lookup' in node) return node.otherwise !== undefined;
  if ('capture' in node) return false;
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

export function absentFacts(model: Model): Finding[] {
  return tablesOf(model).flatMap((table) =>
    table.subjects.flatMap((subject) => {
      const { factor, rows } = table;
      const name = subjectOf(subject);
      const hasFallback = factor.otherwise !== undefined;
      const isForeseen = rows
        .flatMap(({ when }) => testsIn(when))
        .some((test) => isComparison(test) && keyOf(test) === keyOf(subject) && 'answered' in test);
      // "otherwise" is the plain way to price a question that was not asked.
      if (hasFallback && (isForeseen || 'input' in subject)) return [];
      if (isAlwaysThere(model, subject, undefined)) return [];

      const isAbsent: Goal = (evaluation) => valueOf(evaluation, subject) === undefined;
      const outcome = findCustomer(model, table, [isAbsent, fitsNoRow(table)]);
      const at = positionOf(subject, 'fact' in subject ? 'fact' : 'input');
      if (outcome.verdict === 'undecided') return [undecided(at, `"${name}" always has a value`)];
      if (outcome.verdict !== 'found') return [];
      const effect = hasFallback ? 'falls to its "otherwise"' : 'has no row';
      const message = `"${name}" may have no value, and then "${factor.id}" ${effect}. Add a row for "answered": false.`;
      const finding = (hasFallback ? warningAt : errorAt)(at, 'absent-fact', message);
      return [withWitness(finding, outcome, outcome.telling)];
    }),
  );
}
