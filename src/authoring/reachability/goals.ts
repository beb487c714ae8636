import { positionOf, type Position } from '#config/source/positions.ts';
import { onceFor } from '#foundation/memo.ts';
import {
  entriesOf,
  holds,
  isLoop,
  locateList,
  type Evaluation,
  type Place,
} from '#renderer/engine/index.ts';
import type { Condition } from '#schemas/generated/config.ts';
import { scopesOfRule } from '../conditions/sources.ts';
import type { Model } from './model.ts';
import type { Goal } from './search.ts';

/** The engine takes an entry's existence on trust. */
export function isShown(evaluation: Evaluation, place: Place): boolean {
  const { parent, entry } = place;
  if (parent && !isShown(evaluation, parent)) return false;
  if (parent && entry !== undefined) return evaluation.entryKeys(parent).includes(entry);
  return evaluation.visible(place);
}

function partsOf(condition: Condition): Condition[] {
  return 'all' in condition ? condition.all.flatMap(partsOf) : [condition];
}

/** A goal for each part of its condition, so that a part that fails blames only its own answers. */
export function showing(place: Place): Goal[] {
  const parts = partsOf(place.question.input.conditional ?? { all: [] });
  return [
    ...parts.map(
      (part): Goal =>
        (evaluation) =>
          holds(evaluation, place.parent, part),
    ),
    (evaluation) => isShown(evaluation, place),
  ];
}

/** Something that stops a quote from being priced. */
export interface Obstacle {
  /** Such as: the rule "mileage". */
  name: string;
  at: Position;
  when: Condition;
  over?: string;
}

export const referralsOf = onceFor((model: Model): Obstacle[] => {
  const { eligibility = [], referrals = [], declines = [] } = model.brand.underwriting;
  const name = (id: string): string => `the rule "${id}"`;
  return [
    ...eligibility.map((rule) => {
      const { id, over, requires } = rule;
      return { name: name(id), at: positionOf(rule, 'requires'), when: { not: requires }, over };
    }),
    ...[...referrals, ...declines].map((rule) => ({
      ...rule,
      name: name(rule.id),
      at: positionOf(rule, 'when'),
    })),
  ].filter(({ when, over }) => {
    const scopes = scopesOfRule(model.questionnaire, { over });
    return scopes.length > 0 && scopes.every((scope) => model.isSound(when, scope));
  });
});

/** One goal for each member of its list, so that the policyholder's failure blames no other driver. */
export function avoiding({ questionnaire }: Model, { when, over }: Obstacle): Goal[] {
  if (over === undefined)
    return [(evaluation) => !holds({ ...evaluation, facts: new Map() }, undefined, when)];
  return locateList(questionnaire, undefined, over).map((member) => (evaluation) => {
    if (!evaluation.applies(member)) return true;
    const scopes = isLoop(member) ? entriesOf(evaluation, member) : [member];
    return !scopes.some((scope) => holds(evaluation, scope, when));
  });
}
