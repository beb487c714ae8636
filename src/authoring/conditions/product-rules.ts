import { stepsOf } from '#domain/rating/tariff-steps.ts';
import type { Condition, ResolvedProduct } from '#schemas/generated/config.ts';

export interface ProductRule {
  effect: 'referral' | 'decline' | 'endorsement' | 'cover' | 'price';
  id: string;
  /** When it has its effect. */
  when: Condition;
  over?: string;
  /** The object in the configuration to send an author to. */
  source: object;
}

/** Every condition of the underwriting and the tariff. */
export function rulesOf(product: ResolvedProduct): ProductRule[] {
  const { eligibility, referrals, declines = [], endorsements, covers } = product.underwriting;
  const factors = stepsOf(product).map(({ step }) => step);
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
    ...endorsements.map((rule): ProductRule => ({
      ...rule,
      effect: 'endorsement',
      source: rule.when,
    })),
    ...covers.flatMap(({ id, available: when }): ProductRule[] =>
      when ? [{ effect: 'cover', id, when, source: when }] : [],
    ),
    ...factors.flatMap((source) =>
      (source.rows ?? []).map(({ when }): ProductRule => ({
        effect: 'price',
        id: source.id,
        when,
        source,
      })),
    ),
  ];
}
