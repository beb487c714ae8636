import { wordsOf, type Product } from '#domain/product.ts';
import type { CoverContent, CoverPageParams } from '#schemas/generated/api.ts';
import { found, type Visit } from '#server/platform/index.ts';
import { themedPage } from './themed-page.ts';

function coverContents(product: Product, language: string): (CoverContent & { html?: string })[] {
  const { schemeCode, settings, underwriting } = product.definition;
  const { content, product: words } = wordsOf(product, language);
  return underwriting.covers.map(({ id, comparePrices, showAnswers }) => {
    const html = content[`covers/${id}.html`];
    const path = `/${schemeCode}/${settings.wordingVersion}/${settings.insurer.id}.${id}.html`;
    return {
      coverGroup: id,
      title: id,
      summary: '',
      ...words.covers[id],
      comparePrices,
      showAnswers: showAnswers?.map(({ input }) => input),
      ...(html && { path, html }),
    };
  });
}

/** Each page's address names this same configuration, so that a policy reads what it was sold. */
export function listCovers(visit: Visit, product: Product, optional: boolean): CoverContent[] {
  const isCurrent = visit.brand.products.get(product.definition.schemeCode)?.hash === product.hash;
  const query = isCurrent ? '' : `?configHash=${product.hash}`;
  const rules = product.definition.underwriting.covers;
  return coverContents(product, visit.language)
    .filter((_, index) => Boolean(rules[index]?.optional) === optional)
    .map(({ html: _html, path, ...cover }) => ({ ...cover, path: path && path + query }));
}

export function coverPage(
  visit: Visit,
  product: Product,
  { schemeCode, wordingVersion, page }: CoverPageParams,
): string {
  const wanted = `/${schemeCode}/${wordingVersion}/${page}`;
  const cover = coverContents(product, visit.language).find(({ path }) => path === wanted);
  const { title, html = '' } = found(cover, 'page');
  return themedPage(visit, title, html);
}

export function helpPage(visit: Visit, helpLink: string): string {
  const html = [...visit.brand.products.values()]
    .map((product) => wordsOf(product, visit.language).content[`questions/${helpLink}.html`])
    .find((page) => page !== undefined);
  return themedPage(visit, visit.brand.settings.name, found(html, 'page'));
}
