import { eachScheme, refer } from '../check.ts';

export const upsells = eachScheme(({ code, settings }, brand) =>
  refer(brand, settings, 'upsell', {
    rule: 'unknown-scheme',
    what: `another scheme of "${brand.id}"`,
    known: brand.schemes.map((scheme) => scheme.code).filter((other) => other !== code),
  }),
);
