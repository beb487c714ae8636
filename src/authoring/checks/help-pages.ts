import { eachBrand, eachQuestion, refer, type Check, type Names } from '#config/checks/check.ts';
import type { BrandDraft } from '#config/draft.ts';

/** For each language. The pages of a brand that hosts them elsewhere cannot be seen from here. */
function pagesIn(folder: string, { settings, wording }: BrandDraft): Names[] {
  if (settings.contentBaseUrl?.startsWith('https://')) return [];
  return [...wording].map(([language, { content }]) => ({
    rule: 'missing-help',
    what: `a page in content/${language}/${folder}/`,
    known: Object.keys(content)
      .filter((path) => path.startsWith(`${folder}/`) && path.endsWith('.html'))
      .map((path) => path.slice(folder.length + 1, -'.html'.length)),
  }));
}

const ofQuestions = eachQuestion(({ input: { meta } }, brand) =>
  meta?.helpLink
    ? pagesIn('questions', brand).flatMap((pages) => refer(brand, meta, 'helpLink', pages))
    : [],
);

const ofCovers = eachBrand((brand) =>
  pagesIn('covers', brand).flatMap((pages) =>
    (brand.underwriting.covers ?? []).flatMap((cover) => refer(brand, cover, 'id', pages)),
  ),
);

export const helpPages: Check = (brands) => [...ofQuestions(brands), ...ofCovers(brands)];
