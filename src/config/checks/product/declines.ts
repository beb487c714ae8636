import { errorAt } from '../../findings.ts';
import { positionOf } from '../../source/positions.ts';
import { eachBrand } from '../check.ts';

/** A quote keeps only the ids of its reasons, so one id cannot both refer and decline. */
export const declines = eachBrand(({ underwriting }) =>
  (underwriting.declines ?? []).flatMap((rule) =>
    (['eligibility', 'referrals'] as const)
      .filter((list) => underwriting[list]?.some(({ id }) => id === rule.id))
      .map((list) => {
        const message = `"${rule.id}" is also under "${list}". Remove it there, or give this rule another id.`;
        return errorAt(positionOf(rule, 'id'), 'duplicate-name', message);
      }),
  ),
);
