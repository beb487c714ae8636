import { eachScheme, refer } from '../check.ts';

export const management = eachScheme(({ settings, questionnaire }, brand) => {
  const { sections = [], validationProfiles = [] } = settings.management ?? {};
  return sections.flatMap((entry) => [
    ...refer(brand, entry, 'section', {
      rule: 'unknown-section',
      what: 'a section of this scheme',
      known: questionnaire.sections.map(({ id }) => id),
    }),
    ...refer(brand, entry, 'validationProfile', {
      rule: 'unknown-profile',
      what: 'one of "validationProfiles"',
      known: validationProfiles.map(({ id }) => id),
    }),
  ]);
});
