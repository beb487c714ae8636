import { errorAt, type Finding } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import { mainLine } from '#domain/rating/price.ts';
import { expressionValue } from '#renderer/engine/index.ts';
import type { Case } from '../cases.ts';
import { subjectOf } from '../comparisons.ts';
import { fitsNoRow, leadOf, tablesOf } from '../factors.ts';
import { findCustomer } from '../find-customer.ts';
import type { Model } from '../model.ts';
import type { Goal } from '../search.ts';
import { undecided, withWitness } from '../witness.ts';

const isGap = ({ holding, values }: Case): boolean =>
  holding.length === 0 && ![...values.values()].includes(undefined);

export function tariffGaps(model: Model): Finding[] {
  return tablesOf(model).flatMap((table) => {
    const { line, factor, subjects, cases } = table;
    // A row that tests only the scheme or a feature is settled, so what might hold here does.
    if (factor.otherwise !== undefined || (cases && !cases.some(isGap))) return [];
    const present = subjects.map(
      (each): Goal =>
        (evaluation) =>
          expressionValue(evaluation, undefined, each) !== undefined,
    );
    const leads = cases?.filter(isGap).map((each) => leadOf(table, each));
    const outcome = findCustomer(model, table, [fitsNoRow(table), ...present], leads);
    const at = positionOf(factor, 'id');
    if (outcome.verdict === 'undecided') return [undecided(at, `"${factor.id}" has a gap`)];
    if (outcome.verdict !== 'found') return [];

    const values = subjects.map(
      (each) =>
        `"${subjectOf(each)}" is ${JSON.stringify(expressionValue(outcome.evaluation, undefined, each))}`,
    );
    const effect = line === mainLine ? 'there is no price' : `"${line}" is not offered`;
    const message = `No row of "${factor.id}" fits when ${values.join(' and ') || 'it is priced'}, so ${effect}. Add a row or "otherwise".`;
    return [withWitness(errorAt(at, 'tariff-gap', message), outcome)];
  });
}
