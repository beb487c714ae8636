import { eachScheme, refer, type Check, type Names } from '../check.ts';
import { allMentions } from './mentions.ts';

export const contextReferences: Check = (brands) => {
  // A base may test for a scheme that only some of its brands sell.
  const codes = brands.flatMap((brand) => brand.schemes.map(({ code }) => code));
  const schemes: Names = { rule: 'unknown-scheme', what: 'a scheme', known: codes };

  return eachScheme((scheme, brand) =>
    allMentions(scheme, brand).flatMap(({ kind, node }) => {
      const { features } = brand.settings;
      if (kind !== 'context') return [];
      if ('scheme' in node) {
        return node.scheme.flatMap((_, at) => refer(brand, node.scheme, at, schemes));
      }
      if (!('feature' in node) || !features) return [];
      const what = `one of the features of "${brand.id}"`;
      const known = Object.keys(features);
      return refer(brand, node, 'feature', { rule: 'unknown-feature', what, known });
    }),
  )(brands);
};
