import { eachBrand, refer } from '../check.ts';

export const excesses = eachBrand((brand) => {
  const known = brand.underwriting.excesses?.map(({ id }) => id);
  if (!known) return [];
  return (brand.underwriting.endorsements ?? []).flatMap(({ excess }) =>
    refer(brand, excess, 'category', { rule: 'unknown-excess', what: 'an excess category', known }),
  );
});
