import type { Condition, Expression, ResolvedProduct } from '#schemas/generated/config.ts';
import { editionsOf, expressionOf, stepsOf } from '#schemas/tariff.ts';

export interface ProductRule {
  effect: 'referral' | 'decline' | 'endorsement' | 'cover' | 'price';
  id: string;
  /** When it has its effect. */
  when: Condition;
  over?: string;
  /** For a step of the tariff: its line, and the expression that gives its value. */
  line?: string;
  expression?: Expression;
  /** The object in the configuration to send an author to. */
  source: object;
}

/** Every condition of the underwriting and the tariff. */
export function rulesOf(product: ResolvedProduct): ProductRule[] {
  const { eligibility, referrals, declines = [], endorsements, covers } = product.underwriting;
  const fees = new Set(editionsOf(product).flatMap(({ tariff }) => tariff.fees ?? []));
  return [
    ...eligibility.map(({ id, over, requires: source }): ProductRule => ({
      effect: 'referral',
      id,
      over,
      when: { not: source },
      source,
    })),
    ...referrals.map((rule): ProductRule => ({ ...rule, effect: 'referral', source: rule.when })),
    ...declines.map((rule): ProductRule => ({ ...rule, effect: 'decline', source: rule.when })),
    ...endorsements.flatMap(({ id, over, when }): ProductRule[] =>
      when ? [{ effect: 'endorsement', id, over, when, source: when }] : [],
    ),
    ...covers.flatMap(({ id, available: when }): ProductRule[] =>
      when ? [{ effect: 'cover', id, when, source: when }] : [],
    ),
    ...[...fees].flatMap(({ id, when }): ProductRule[] =>
      when ? [{ effect: 'price', id, when, source: when }] : [],
    ),
    ...stepsOf(product).flatMap(({ line, step }): ProductRule[] => {
      const rule = { effect: 'price', id: step.id, line, source: step } as const;
      const expression = expressionOf(step);
      if (expression) return [{ ...rule, when: { all: [] }, expression }];
      return (step.rows ?? []).map(({ when }) => ({ ...rule, when }));
    }),
  ];
}
