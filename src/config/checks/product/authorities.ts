import { errorAt } from '../../findings.ts';
import { positionOf } from '../../source/positions.ts';
import { eachBrand, refer } from '../check.ts';

/** An authority names only rules that refer, and leaves none that nobody may accept. */
export const authorities = eachBrand((brand) => {
  const { eligibility = [], referrals = [], authorities: all = [] } = brand.underwriting;
  const rules = [...eligibility, ...referrals];
  const known = rules.map(({ id }) => id);
  const names = { rule: 'unknown-referral', what: 'a rule that refers', known } as const;
  const unknown = all.flatMap(({ mayAccept = [] }) =>
    mayAccept.flatMap((_, index) => refer(brand, mayAccept, index, names)),
  );
  const [first] = all;
  if (!first || unknown.length > 0) return unknown;
  return rules
    .filter(({ id }) => all.every(({ mayAccept }) => mayAccept && !mayAccept.includes(id)))
    .map(({ id }) => {
      const message = `No authority may accept "${id}". Add it to a "mayAccept", or move the rule to "declines".`;
      return errorAt(positionOf(first, 'mayAccept'), 'no-authority', message);
    });
});
