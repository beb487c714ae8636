import { eachQuestion, refer } from '#config/checks/check.ts';

export const helpPages = eachQuestion(({ input }, brand) => {
  // The pages of a brand that hosts them elsewhere cannot be seen from here.
  if (brand.settings.contentBaseUrl?.startsWith('https://')) return [];
  return [...brand.wording].flatMap(([language, { content }]) =>
    refer(brand, input.meta, 'helpLink', {
      rule: 'missing-help',
      what: `a page in content/${language}/questions/`,
      known: Object.keys(content).flatMap(
        (path) => /^questions\/(.+)\.html$/.exec(path)?.[1] ?? [],
      ),
    }),
  );
});
