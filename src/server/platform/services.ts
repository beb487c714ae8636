import type { Product } from '#domain/product.ts';
import type { AddressFinder } from '#providers/addresses/address-finder.ts';
import type { CardProvider } from '#providers/cards/card-provider.ts';
import type { ClaimsService } from '#providers/claims/claims-service.ts';
import type { DirectDebitProvider } from '#providers/direct-debit/direct-debit-provider.ts';
import type { IdentityProvider } from '#providers/identity/identity-provider.ts';
import type { Mailer } from '#providers/mail/mailer.ts';
import type { VehicleRegister } from '#providers/vehicles/vehicle-register.ts';
import type { Brands, ServedBrand } from './brands.ts';
import type { Clock } from './clock.ts';
import type { Database } from './db/database.ts';
import type { Hooks } from './hooks.ts';
import { found } from './http/problem.ts';
import type { Jobs } from './jobs/job.ts';
import type { Rates } from './limits/rates.ts';
import type { SignIn } from './sign-in.ts';

export type Mode = 'sandbox' | 'live';

export interface Providers {
  vehicles: VehicleRegister;
  addresses: AddressFinder;
  cards: CardProvider;
  claims: ClaimsService;
  directDebit: DirectDebitProvider;
  identity: IdentityProvider;
  mail: Mailer;
}

/** Every configuration that was ever served, by content hash. `db` may be a transaction. */
export interface ProductArchive {
  find(db: Database, brand: ServedBrand, hash: string): Promise<Product | undefined>;
}

/** What the server is given to work with. It holds no state of its own. */
export interface Services {
  mode: Mode;
  db: Database;
  clock: Clock;
  brands: Brands;
  archive: ProductArchive;
  jobs: Jobs;
  signIn: SignIn;
  providers: Providers;
  rates: Rates;
  hooks: Hooks;
}

/** For a record whose brand must still be served. */
export function brandOf({ brands }: Services, record: { brand: string }): ServedBrand {
  return found(
    brands.all.find(({ id }) => id === record.brand),
    'brand',
  );
}
