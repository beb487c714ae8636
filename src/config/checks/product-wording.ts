import { errorAt, type Finding } from '../findings.ts';
import { isInDoubt } from '../report.ts';
import { positionOf, type Position } from '../source/positions.ts';
import { eachBrand } from './check.ts';

const ruleLists = ['eligibility', 'referrals', 'endorsements', 'excesses', 'covers'] as const;

export const productWording = eachBrand((brand) =>
  [...brand.wording].flatMap(([language, { product }]) => {
    const need = (
      list: (typeof ruleLists)[number] | 'products' | 'documents',
      id: string,
      at: Position,
    ): Finding[] => {
      const words = product?.[list];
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
      ...ruleLists.flatMap((list) =>
        (brand.underwriting[list] ?? []).flatMap((rule) =>
          need(list, rule.id, positionOf(rule, 'id')),
        ),
      ),
    ];
  }),
);
