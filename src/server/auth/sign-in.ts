import type { Brands, ServedBrand } from '../brands/brands.ts';
import type { Database } from '../db/database.ts';
import { found } from '../http/problem.ts';
import { settleKeys, type BrandKeys } from './built-in/keys.ts';

/** How one brand's users sign in. */
export interface BrandSignIn {
  keys: BrandKeys;
}

export type SignIn = (brand: ServedBrand) => BrandSignIn;

export async function openSignIn(db: Database, brands: Brands): Promise<SignIn> {
  const byBrand = new Map<string, BrandSignIn>();
  for (const { id } of brands.all) byBrand.set(id, { keys: await settleKeys(db, id) });
  return ({ id }) => found(byBrand.get(id), 'brand');
}
