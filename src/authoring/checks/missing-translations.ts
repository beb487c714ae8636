import { eachBrand } from '#config/checks/check.ts';
import type { BrandDraft } from '#config/draft.ts';
import { errorAt, type Finding } from '#config/findings.ts';
import { isInDoubt } from '#config/report.ts';
import { quoted } from '#config/suggest.ts';
import { stemOf } from '../wording/interface.ts';
import { keyOf, nameOf, sourcesOf, textsOf, type Text } from '../wording/texts.ts';

const markup =
  /\{%-? *comment[^]*?endcomment *-?%\}|\{%[^]*?%\}|\{\{[^]*?\}\}|<style[^]*?<\/style>|<[^>]*>|&\w+;/g;

/** A template that only lays out what it is given, or is a style sheet, serves every language. */
export function isWorded(template: string): boolean {
  const rest = template.replace(markup, '');
  return /\p{L}/u.test(rest) && !/\{\s*[\w-]+:[^{}]*\}/.test(rest);
}

const hasWords = ({ path, sentences }: Text): boolean =>
  path[0] !== 'content' || isWorded(sentences[0]?.words ?? '');

function untranslated(brand: BrandDraft, language: string): Finding[] {
  const sources = sourcesOf(brand);
  const texts = [...textsOf(brand, language).values()];
  const isForeign = ({ at }: Text): boolean => sources.get(at.file)?.language !== language;
  const counted = new Set(texts.filter((text) => !isForeign(text)).map(stemOf));
  return texts.flatMap((text) => {
    // A language has the plural forms that it needs, and no others.
    if (!isForeign(text) || counted.has(stemOf(text)) || !hasWords(text)) return [];
    if (isInDoubt(brand, text.path.at(-1) ?? '')) return [];
    const message = `"${nameOf(text)}" is not in "${language}", whose readers would see this instead. Add it to the same file under ${language}/.`;
    return [errorAt(text.at, 'missing-translation', message)];
  });
}

function missingPlurals(brand: BrandDraft, language: string): Finding[] {
  const [sources, texts] = [sourcesOf(brand), textsOf(brand, language)];
  const isOwn = (text?: Text): boolean => sources.get(text?.at.file ?? '')?.language === language;
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  const plurals = [...texts.values()].filter(
    (text) => text.path[0] === 'interface' && stemOf(text) !== keyOf(text) && isOwn(text),
  );
  return [...new Map(plurals.map((text) => [stemOf(text), text]))].flatMap(([stem, text]) => {
    const endings = pluralCategories.map((form) => `_${form}`);
    const lacking = endings.filter((ending) => !isOwn(texts.get(stem + ending)));
    if (lacking.length === 0) return [];
    const message = `"${language}" also needs this text with ${quoted(lacking.toSorted(), 'conjunction')}, for other numbers.`;
    return [errorAt(text.at, 'missing-translation', message)];
  });
}

export const missingTranslations = eachBrand((brand) =>
  [...brand.wording.keys()].flatMap((language) => [
    ...untranslated(brand, language),
    ...missingPlurals(brand, language),
  ]),
);
