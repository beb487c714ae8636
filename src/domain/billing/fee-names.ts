import type { Translate } from '#renderer/engine/index.ts';
import type { FeeLine } from '#schemas/generated/api.ts';
import { wordsOf, type Product } from '../product.ts';
import type { FeeCharge } from './fees.ts';

interface Reader {
  language?: string;
  translate: Translate;
}

/** A fee that the product's wording does not name is named for when it is charged. */
export function nameOfFee(
  product: Product,
  { id, on }: Pick<FeeLine, 'id' | 'on'>,
  { language, translate }: Reader,
): string {
  return wordsOf(product, language).product.fees?.[id] ?? translate(`charges.fees.${on}`);
}

/** Nothing when there are none. */
export function namedFees(
  product: Product,
  fees: readonly FeeCharge[],
  reader: Reader,
): FeeLine[] | undefined {
  if (fees.length === 0) return undefined;
  return fees.map((fee) => ({ ...fee, name: nameOfFee(product, fee, reader) }));
}
