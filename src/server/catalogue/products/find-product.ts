import type { Product } from '#domain/product.ts';
import type { ProductQuery, SchemeParams } from '#schemas/generated/api.ts';
import { found, type Services, type Visit } from '#server/platform/index.ts';

/** A scheme as it is sold today, or as it was under an earlier configuration. */
export async function findProduct(
  { db, archive }: Services,
  { brand }: Visit,
  { schemeCode }: SchemeParams,
  { configHash }: ProductQuery,
): Promise<Product> {
  const product = configHash
    ? await archive.find(db, brand, configHash)
    : brand.products.get(schemeCode);
  return found(product?.definition.schemeCode === schemeCode ? product : undefined, 'product');
}
