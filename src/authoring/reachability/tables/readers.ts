// The steps and rules that read a rate table.
import {
  mentionsInCondition,
  mentionsInExpression,
  throughFacts,
  type Mention,
} from '#config/checks/references/mentions.ts';
import { scopesWhere } from '#domain/rating/underwrite.ts';
import { exactValue, type Evaluation, type Scope } from '#renderer/engine/index.ts';
import type { Condition, TableExpression } from '#schemas/generated/config.ts';
import { expressionOf, stepsOf } from '#schemas/tariff.ts';
import { scopesOfRule } from '../../conditions/sources.ts';
import { obstaclesTo } from '../factors.ts';
import { referralsOf, type Obstacle } from '../goals.ts';
import type { Model } from '../model.ts';
import type { Goal } from '../search.ts';

export interface Reader {
  node: TableExpression;
  scope: Scope;
  /** What keeps a customer from being priced by it. */
  obstacles: Obstacle[];
  /** It is worked out for this customer, and finds no row. */
  findsNoRow: Goal;
}

function readersIn(
  model: Model,
  roots: Mention[],
  obstacles: Obstacle[],
  work: (evaluation: Evaluation) => unknown,
): Reader[] {
  return throughFacts(model.questionnaire, roots).flatMap(({ kind, node, scope }) => {
    if (kind !== 'table' || 'lookup' in node || node.otherwise !== undefined) return [];
    const findsNoRow: Goal = (evaluation) => {
      const missed: TableExpression[] = [];
      const ignore = (): void => undefined;
      const noRow = (table: TableExpression): void => void missed.push(table);
      work({ ...evaluation, observer: { read: ignore, dividedByNought: ignore, noRow } });
      return missed.includes(node);
    };
    return model.resolves(roots) ? { node, scope, obstacles, findsNoRow } : [];
  });
}

/** Those that have nothing to use when no row fits. */
export function readersOf(model: Model): Reader[] {
  const { scheme, brand, questionnaire } = model;
  const inSteps = stepsOf(scheme).flatMap(({ line, step }) => {
    const [expression, obstacles] = [expressionOf(step), obstaclesTo(model, line)];
    if (!expression || !obstacles || step.otherwise !== undefined) return [];
    const roots = mentionsInExpression(questionnaire, expression, undefined);
    return readersIn(model, roots, obstacles, (each) => exactValue(each, undefined, expression));
  });
  const referrals = referralsOf(model);
  const rules: { when: Condition; over?: string }[] = [
    ...referrals,
    ...(brand.underwriting.endorsements ?? []).flatMap(({ when, over }) =>
      when ? [{ when, over }] : [],
    ),
    ...stepsOf(scheme).flatMap(({ step }) => step.rows ?? []),
  ];
  const inRules = rules.flatMap(({ when, over }) => {
    const scopes = scopesOfRule(questionnaire, { over });
    const roots = scopes.flatMap((scope) => mentionsInCondition(when, scope));
    return readersIn(model, roots, referrals, (each) => scopesWhere(each, when, over));
  });
  return [...inSteps, ...inRules];
}
