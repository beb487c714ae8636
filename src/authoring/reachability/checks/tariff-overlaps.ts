import { errorAt, warningAt, type Finding } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import { holds, testsIn } from '#renderer/engine/index.ts';
import type { Condition } from '#schemas/generated/config.ts';
import { keyOf } from '../cases.ts';
import { isComparison } from '../comparisons.ts';
import { leadOf, tablesOf } from '../factors.ts';
import { findCustomer } from '../find-customer.ts';
import type { Model } from '../model.ts';
import type { Goal } from '../search.ts';
import { undecided, withWitness } from '../witness.ts';

function subjectsIn(condition: Condition): string {
  return [...new Set(testsIn(condition).filter(isComparison).map(keyOf))].toSorted().join();
}

export function tariffOverlaps(model: Model): Finding[] {
  return tablesOf(model).flatMap((table) => {
    const { factor, rows, cases } = table;
    if (!cases) return [undecided(positionOf(factor, 'id'), `rows of "${factor.id}" overlap`)];
    const pairs = new Map(
      cases.flatMap((each) =>
        each.holding.slice(1).map((later) => [`${each.holding[0]} ${later}`, each]),
      ),
    );
    return [...pairs].flatMap(([pair, both]) => {
      const [first, later] = pair.split(' ').map((index) => rows[Number(index)]);
      if (!first || !later) return [];
      const goals = [first, later].map(
        ({ when }): Goal =>
          (evaluation) =>
            holds(evaluation, undefined, when),
      );
      const outcome = findCustomer(model, table, goals, [leadOf(table, both)]);
      const at = positionOf(later, 'when');
      const other = `the row on line ${positionOf(first, 'when').line}`;
      if (outcome.verdict === 'undecided') return [undecided(at, `this row overlaps ${other}`)];
      if (outcome.verdict !== 'found') return [];
      // Rows on different subjects may be meant as an order of precedence. Bands of one scale are not.
      const report = subjectsIn(first.when) === subjectsIn(later.when) ? errorAt : warningAt;
      const message = `This row of "${factor.id}" overlaps ${other}, whose factor is the one used.`;
      return [withWitness(report(at, 'tariff-overlap', message), outcome)];
    });
  });
}
