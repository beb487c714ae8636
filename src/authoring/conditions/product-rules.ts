import type { Condition, ResolvedProduct } from '#schemas/generated/config.ts';

export interface ProductRule {
  effect: 'referral' | 'endorsement' | 'cover' | 'price';
  id: string;
  /** When it has its effect. */
  when: Condition;
  over?: string;
}

/** Every condition of the underwriting and the tariff. */
export function rulesOf({ underwriting, tariff }: ResolvedProduct): ProductRule[] {
  const { eligibility, referrals, endorsements, covers } = underwriting;
  const factors = tariff.lines.flatMap((line) => line.factors ?? []);
  return [
    ...eligibility.map(({ id, over, requires }): ProductRule => ({
      effect: 'referral',
      id,
      over,
      when: { not: requires },
    })),
    ...referrals.map((rule): ProductRule => ({ ...rule, effect: 'referral' })),
    ...endorsements.map((rule): ProductRule => ({ ...rule, effect: 'endorsement' })),
    ...covers.flatMap(({ id, available }): ProductRule[] =>
      available ? [{ effect: 'cover', id, when: available }] : [],
    ),
    ...factors.flatMap(({ id, rows = [] }) =>
      rows.map(({ when }): ProductRule => ({ effect: 'price', id, when })),
    ),
  ];
}
