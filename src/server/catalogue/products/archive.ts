import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import { openProduct, type Product } from '#domain/product.ts';
import type { ProductQuery, SchemeParams } from '#schemas/generated/api.ts';
import {
  found,
  type Brands,
  type Database,
  type ProductArchive,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { configurations, lookupTables } from './tables.ts';

export async function publish(
  db: Database,
  { hash, definition, tables, rates }: Product,
): Promise<void> {
  const contents = [
    ...Object.entries(definition.tables).map(([name, id]) => [id, tables.get(name)] as const),
    ...Object.entries(definition.rates ?? {}).map(([name, id]) => [id, rates.get(name)] as const),
  ];
  for (const [tableHash, content] of contents) {
    if (!content || (await db.$count(lookupTables, eq(lookupTables.hash, tableHash))) > 0) continue;
    await db.insert(lookupTables).values({ hash: tableHash, content }).onConflictDoNothing();
  }
  const { brand, languageVersion } = definition;
  const publishedAt = sql`clock_timestamp()`;
  await db
    .insert(configurations)
    .values({ hash, brand, languageVersion, definition, publishedAt })
    .onConflictDoUpdate({ target: configurations.hash, set: { publishedAt } });
}

async function load(db: Database, brand: string, hash: string): Promise<Product | undefined> {
  const [row] = await db
    .select()
    .from(configurations)
    .where(and(eq(configurations.hash, hash), eq(configurations.brand, brand)));
  if (!row) return undefined;
  const { definition } = row;
  const { tables, rates = {} } = definition;
  const stored = await db
    .select()
    .from(lookupTables)
    .where(inArray(lookupTables.hash, [...Object.values(tables), ...Object.values(rates)]));
  const named = [...Object.entries(tables), ...Object.entries(rates)].flatMap(([name, tableHash]) =>
    stored.filter((table) => table.hash === tableHash).map(({ content }) => ({ name, content })),
  );
  return openProduct({
    hash,
    definition,
    tables: new Map(
      named.flatMap(({ name, content }) => ('rows' in content ? [[name, content]] : [])),
    ),
    rates: new Map(
      named.flatMap(({ name, content }) => ('rows' in content ? [] : [[name, content]])),
    ),
  });
}

/** Stores today's configurations beside the earlier ones. */
export async function openArchive(db: Database, brands: Brands): Promise<ProductArchive> {
  const current = brands.all.flatMap(({ products }) => [...products.values()]);
  for (const product of current) await publish(db, product);
  const opened = new Map(current.map((product) => [product.hash, product]));
  return {
    async find(handle, brand, hash) {
      const product = opened.get(hash) ?? (await load(handle, brand.id, hash));
      if (product) opened.set(hash, product);
      return product?.definition.brand === brand.id ? product : undefined;
    },
  };
}

/** Which of two was published later. During a rolling release, it may not be this process's own. */
export async function laterHash(db: Database, hashes: [string, string]): Promise<string> {
  const [latest] = await db
    .select({ hash: configurations.hash })
    .from(configurations)
    .where(inArray(configurations.hash, hashes))
    .orderBy(desc(configurations.publishedAt))
    .limit(1);
  return latest?.hash ?? hashes[0];
}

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
