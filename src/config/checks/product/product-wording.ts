import { errorAt, type Finding } from '../../findings.ts';
import { isInDoubt } from '../../report.ts';
import { positionOf, type Position } from '../../source/positions.ts';
import { eachBrand } from '../check.ts';

const ruleLists = [
  'eligibility',
  'referrals',
  'declines',
  'endorsements',
  'excesses',
  'covers',
] as const;
const schemeLists = ['documents', 'uploads', 'promotions'] as const;

type List = (typeof ruleLists | typeof schemeLists)[number] | 'products';

export const productWording = eachBrand((brand) =>
  [...brand.wording].flatMap(([language, { product }]) => {
    const need = (list: List, id: string, at: Position): Finding[] => {
      // Few brands need these lists, so the language does not require them.
      const isOptional = ['uploads', 'promotions', 'declines'].includes(list);
      const words = isOptional ? product && (product[list] ?? {}) : product?.[list];
      if (!words || Object.hasOwn(words, id) || isInDoubt(brand, id)) return [];
      const message = `"${id}" has no words under "${list}" in wording/${language}/product.json.`;
      return [errorAt(at, 'missing-wording', message)];
    };
    const needEach = (list: List, items: readonly { id: string }[] = []): Finding[] =>
      items.flatMap((item) => need(list, item.id, positionOf(item, 'id')));
    return [
      ...brand.schemes.flatMap(({ code, settings }) => [
        ...need('products', code, positionOf(settings)),
        ...schemeLists.flatMap((list) => needEach(list, settings[list])),
      ]),
      ...ruleLists.flatMap((list) => needEach(list, brand.underwriting[list])),
    ];
  }),
);
