import { errorAt, type Finding } from '../../findings.ts';
import { isInDoubt } from '../../report.ts';
import { positionOf, type Position } from '../../source/positions.ts';
import { eachBrand } from '../check.ts';

const ruleLists = ['eligibility', 'referrals', 'endorsements', 'excesses', 'covers'] as const;

export const productWording = eachBrand((brand) =>
  [...brand.wording].flatMap(([language, { product }]) => {
    const need = (
      list: (typeof ruleLists)[number] | 'products' | 'documents' | 'uploads',
      id: string,
      at: Position,
    ): Finding[] => {
      // Only a brand that takes uploads needs that list, so the language does not require it.
      const words = list === 'uploads' ? product && (product.uploads ?? {}) : product?.[list];
      if (!words || Object.hasOwn(words, id) || isInDoubt(brand, id)) return [];
      const message = `"${id}" has no words under "${list}" in wording/${language}/product.json.`;
      return [errorAt(at, 'missing-wording', message)];
    };
    return [
      ...brand.schemes.flatMap(({ code, settings }) =>
        need('products', code, positionOf(settings)),
      ),
      ...brand.schemes
        .flatMap(({ settings }) => settings.documents ?? [])
        .flatMap((document) => need('documents', document.id, positionOf(document, 'id'))),
      ...brand.schemes
        .flatMap(({ settings }) => settings.uploads ?? [])
        .flatMap((upload) => need('uploads', upload.id, positionOf(upload, 'id'))),
      ...ruleLists.flatMap((list) =>
        (brand.underwriting[list] ?? []).flatMap((rule) =>
          need(list, rule.id, positionOf(rule, 'id')),
        ),
      ),
    ];
  }),
);
