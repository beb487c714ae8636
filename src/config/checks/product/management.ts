import { eachScheme, refer, sectionsOf } from '../check.ts';

export const management = eachScheme((scheme, brand) => {
  const { sections = [], validationProfiles = [] } = scheme.settings.management ?? {};
  return sections.flatMap((entry) => [
    ...refer(brand, entry, 'section', sectionsOf(scheme)),
    ...refer(brand, entry, 'validationProfile', {
      rule: 'unknown-profile',
      what: 'one of "validationProfiles"',
      known: validationProfiles.map(({ id }) => id),
    }),
  ]);
});
