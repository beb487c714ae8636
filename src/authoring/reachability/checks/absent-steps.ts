import { mentionsInExpression } from '#config/checks/references/mentions.ts';
import { errorAt, type Finding } from '#config/findings.ts';
import { positionOf } from '#config/source/positions.ts';
import { takeStep } from '#domain/rating/step.ts';
import { expressionOf, stepsOf } from '#schemas/tariff.ts';
import { isAlwaysThere } from '../always-there.ts';
import { obstaclesTo } from '../factors.ts';
import { findCustomer } from '../find-customer.ts';
import type { Model } from '../model.ts';
import type { Goal } from '../search.ts';
import { withWitness } from '../witness.ts';

/** Steps that work with an answer that some customers are not asked for. */
export function absentSteps(model: Model): Finding[] {
  return stepsOf(model.scheme).flatMap(({ line, step }) => {
    const [expression, obstacles] = [expressionOf(step), obstaclesTo(model, line)];
    if (!expression || !obstacles || step.otherwise !== undefined) return [];
    const isSound = model.resolves(
      mentionsInExpression(model.questionnaire, expression, undefined),
    );
    if (!isSound || isAlwaysThere(model, expression, undefined)) return [];

    const hasNoValue: Goal = (evaluation) => takeStep(evaluation, step).fault === 'noValue';
    const outcome = findCustomer(model, { obstacles }, [hasNoValue]);
    if (outcome.verdict !== 'found') return [];
    const message = `"${step.id}" works with something that may have no value, and then there is no price. Add "otherwise", or give a value with "firstOf".`;
    return [withWitness(errorAt(positionOf(step, 'id'), 'absent-fact', message), outcome)];
  });
}
