import { expressionValue, type Scope } from '#renderer/engine/index.ts';
import type { Expression, Scalar } from '#schemas/generated/config.ts';
import { candidatesIn } from './candidates.ts';
import { explore, type Explored } from './explore.ts';
import { avoiding, type Obstacle } from './goals.ts';
import { landmarksOf, type Marked } from './landmarks.ts';
import type { Model } from './model.ts';
import type { Goal } from './search.ts';

/** Values at which, going by the ranges of a table, the goals are met. */
export type Lead = { node: Expression; scope?: Scope; value: Scalar }[];

/** The first `telling` answers bear on the goals. */
type Customer = Explored & { telling?: number };

const mostLeads = 8;

export function seeking(model: Model, sought: readonly Marked[]): Model {
  const { scheme, brand, days } = model;
  return { ...model, candidates: candidatesIn(brand, landmarksOf(scheme, brand, days[0], sought)) };
}

function unreferred(model: Model, obstacles: readonly Obstacle[], goals: Goal[]): Customer {
  const roles = model.roles.filter(({ policy }) => !policy);
  const bare = explore(model, { goals }, roles);
  if (bare.verdict !== 'found') return bare;
  const accepted = obstacles.flatMap((each) => avoiding(model, each));
  return {
    ...explore(model, { goals: [...goals, ...accepted] }, roles),
    telling: bare.answers.length,
  };
}

/**
 * Looks for a customer who meets the goals and is not referred. A large table has too many rows to
 * try in turn, so the search first goes straight to a few leads.
 */
export function findCustomer(
  model: Model,
  { obstacles }: { obstacles: readonly Obstacle[] },
  goals: Goal[],
  leads: readonly Lead[] = [],
): Customer {
  for (const lead of leads.slice(0, mostLeads)) {
    const sought = lead.map(({ node, scope, value }): Marked => {
      return { node, scope, mark: { hints: [value], outcome: (each) => each === value } };
    });
    const onLead = lead.map(
      ({ node, scope, value }): Goal =>
        (each) =>
          expressionValue(each, scope, node) === value,
    );
    const outcome = unreferred(seeking(model, sought), obstacles, [...onLead, ...goals]);
    if (outcome.verdict === 'found') return outcome;
  }
  return unreferred(model, obstacles, goals);
}
