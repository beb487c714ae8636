import { contentHash } from '#config/hash.ts';
import { openProduct, type Product } from '#domain/product.ts';
import { publish } from '#server/catalogue/index.ts';
import type { Database, ServedBrand } from '#server/platform/index.ts';

/** The product as it might have been before one of these rules was brought in. */
function withoutRule(product: Product, rules: string[]): Product {
  const { underwriting } = product.definition;
  const ids = [...underwriting.eligibility, ...underwriting.referrals].map(({ id }) => id);
  const newest = ids.findLast((id) => rules.includes(id));
  if (!newest) return product;
  const isOlder = ({ id }: { id: string }): boolean => id !== newest;
  const definition = {
    ...product.definition,
    underwriting: {
      ...underwriting,
      eligibility: underwriting.eligibility.filter(isOlder),
      referrals: underwriting.referrals.filter(isOlder),
    },
  };
  return openProduct({ ...product, definition, hash: contentHash(definition) });
}

/** Has this process sell an earlier release while `work` runs. Only a flashback keeps others from it. */
export async function underEarlierRelease(
  db: Database,
  brand: ServedBrand,
  rules: string[],
  work: () => Promise<void>,
): Promise<void> {
  const latest = brand.products;
  const earlier = new Map(
    [...latest].map(([code, product]) => [code, withoutRule(product, rules)]),
  );
  // In this order and together, or open quotes would take the earlier one for the later.
  await db.transaction(async (tx) => {
    for (const product of [...earlier.values(), ...latest.values()]) await publish(tx, product);
  });
  brand.products = earlier;
  try {
    await work();
  } finally {
    brand.products = latest;
  }
}
