// What following a payment and following a refund have in common.
import { CardRefused } from '#providers/cards/card-provider.ts';
import { DebitRefused } from '#providers/direct-debit/direct-debit-provider.ts';
import {
  brandOf,
  visitAt,
  type Database,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { lockAccount } from '../accounts/queries.ts';
import type { PaymentRow } from './tables.ts';

export function ifRefused(error: unknown): undefined {
  if (error instanceof CardRefused || error instanceof DebitRefused) return undefined;
  throw error;
}

export function providerOf({ providers }: Services, { source }: Pick<PaymentRow, 'source'>) {
  return source === 'STRIPE' ? providers.cards : providers.directDebit;
}

export async function lockAccountForJob(
  services: Services,
  tx: Database,
  accountId: string,
  now: Date,
): Promise<Visit> {
  return visitAt(brandOf(services, await lockAccount(tx, accountId)), now);
}
