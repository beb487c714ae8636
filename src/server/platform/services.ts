import type { AddressFinder } from '#providers/addresses/address-finder.ts';
import type { CardProvider } from '#providers/cards/card-provider.ts';
import type { ClaimsService } from '#providers/claims/claims-service.ts';
import type { DirectDebitProvider } from '#providers/direct-debit/direct-debit-provider.ts';
import type { IdentityProvider } from '#providers/identity/identity-provider.ts';
import type { Mailer } from '#providers/mail/mailer.ts';
import type { VehicleRegister } from '#providers/vehicles/vehicle-register.ts';
import type { Brands } from '#server/catalogue/brands/brands.ts';
import type { ProductArchive } from '#server/catalogue/products/archive.ts';
import type { SignIn } from '#server/identity/auth/sign-in.ts';
import type { Clock } from './clock.ts';
import type { Database } from './db/database.ts';
import type { Jobs } from './jobs/job.ts';
import type { Rates } from './limits/rates.ts';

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
}
