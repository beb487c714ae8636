import { errorAt, warningAt, type Finding } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import { expressionValue, testsIn } from '#renderer/engine/index.ts';
import { isAlwaysThere } from '../always-there.ts';
import { keyOf } from '../cases.ts';
import { isComparison, subjectOf } from '../comparisons.ts';
import { fitsNoRow, tablesOf } from '../factors.ts';
import { findCustomer } from '../find-customer.ts';
import type { Model } from '../model.ts';
import type { Goal } from '../search.ts';
import { undecided, withWitness } from '../witness.ts';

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

      const isAbsent: Goal = (each) => expressionValue(each, undefined, subject) === undefined;
      const outcome = findCustomer(model, table, [isAbsent, fitsNoRow(table)]);
      const at = positionOf(subject, 'fact' in subject ? 'fact' : 'input');
      if (outcome.verdict === 'undecided') return [undecided(at, `"${name}" always has a value`)];
      if (outcome.verdict !== 'found') return [];
      const effect = hasFallback ? 'falls to its "otherwise"' : 'has no row';
      const message = `"${name}" may have no value, and then "${factor.id}" ${effect}. Add a row for "answered": false.`;
      const finding = (hasFallback ? warningAt : errorAt)(at, 'absent-fact', message);
      return [withWitness(finding, outcome)];
    }),
  );
}
