import { eachBrand } from '#config/checks/check.ts';
import type { BrandDraft } from '#config/draft.ts';
import { errorAt, warningAt, type Finding } from '#config/findings.ts';
import { isInDoubt } from '#config/report.ts';
import { filesOf } from '#config/source/lineage.ts';
import { keyPositionOf, startOf } from '#config/source/positions.ts';
import { nearest, notA } from '#config/suggest.ts';
import { termsIn } from '#foundation/terms.ts';
import { sourcesOf, textsOf } from '../wording/texts.ts';

/** Every known term has been filled in, so any that is left is at fault. */
function unknownTerms(brand: BrandDraft, language: string, known: string[]): Finding[] {
  const sentences = [...textsOf(brand, language).values()].flatMap((text) => text.sentences);
  return sentences.flatMap(({ words, at }) =>
    termsIn(words)
      .filter((name) => !isInDoubt(brand, name))
      .map((name) => {
        const linesBefore = words.slice(0, words.indexOf(`[[${name}]]`)).split('\n').length - 1;
        const line = at.file.endsWith('.json') ? at.line : at.line + linesBefore;
        const message = known.includes(name)
          ? `The term "${name}" uses itself.`
          : notA(name, `a term in wording/${language}/terms.json`, known);
        return errorAt({ ...at, line }, 'unknown-term', message);
      }),
  );
}

/** A slip in a term's name would leave the base's word in every text. */
function unusedTerms(brand: BrandDraft): Finding[] {
  if (brand.doubts.size > 0) return [];
  const texts = [...sourcesOf(brand).values()].map(
    ({ data, text }) => text ?? JSON.stringify(data ?? ''),
  );
  const used = [...new Set(texts.flatMap(termsIn).map((name) => name.toLowerCase()))];
  return brand.layers
    .flatMap((layer) => filesOf(layer, 'terms'))
    .flatMap(({ data = {} }) =>
      Object.keys(data)
        .filter((name) => !used.includes(name.toLowerCase()))
        .map((name) => {
          const slip = nearest(name, used);
          const advice = slip ? ` Did you mean "${slip}"?` : '';
          const message = `No text uses [[${name}]].${advice}`;
          return warningAt(keyPositionOf(data, name), 'unused-wording', message);
        }),
    );
}

function untranslatedTerms({ layers, wording }: BrandDraft): Finding[] {
  const [first, ...others] = wording.keys();
  return layers.flatMap((layer, index) => {
    const later = { files: layers.slice(index).flatMap(({ files }) => files) };
    const lacking = others.filter((language) => !filesOf(later, 'terms', { language })[0]);
    return filesOf(layer, 'terms', { language: first }).flatMap(({ file }) =>
      lacking.map((language) => {
        const message = `"${language}" still has the base's terms. Set them in wording/${language}/terms.json.`;
        return warningAt(startOf(file), 'stale-translation', message);
      }),
    );
  });
}

export const terms = eachBrand((brand) => [
  ...[...brand.wording].flatMap(([language, words]) =>
    unknownTerms(brand, language, Object.keys(words.terms)),
  ),
  ...unusedTerms(brand),
  ...untranslatedTerms(brand),
]);
