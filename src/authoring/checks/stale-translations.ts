import { eachBrand } from '#config/checks/check.ts';
import { formatPosition, warningAt } from '#config/findings.ts';
import { layerOf } from '../layers.ts';
import { nameOf, textsOf } from '../wording/texts.ts';

export const staleTranslations = eachBrand((brand) => {
  const [first = '', ...others] = brand.wording.keys();
  return others.flatMap((language) => {
    const translations = textsOf(brand, language);
    return [...textsOf(brand, first)].flatMap(([key, text]) => {
      const { at } = translations.get(key) ?? text;
      if (layerOf(brand, at.file) >= layerOf(brand, text.at.file)) return [];
      const message = `"${nameOf(text)}" is reworded here, but "${language}" still has the base's words, from ${formatPosition(at)}.`;
      return [warningAt(text.at, 'stale-translation', message)];
    });
  });
});
