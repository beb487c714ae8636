// What following a payment and following a refund have in common.
import { CardRefused } from '#providers/cards/card-provider.ts';
import { DebitRefused } from '#providers/direct-debit/direct-debit-provider.ts';
import type { Database } from '#server/platform/db/database.ts';
import { found } from '#server/platform/http/problem.ts';
import { visitAt, type Visit } from '#server/platform/http/visit.ts';
import type { Services } from '#server/platform/services.ts';
import { lockAccount } from '../accounts/queries.ts';
import type { PaymentRow, RefundRow } from './tables.ts';

export function ifRefused(error: unknown): undefined {
  if (error instanceof CardRefused || error instanceof DebitRefused) return undefined;
  throw error;
}

export function providerOf({ providers }: Services, { source }: PaymentRow | RefundRow) {
  return source === 'STRIPE' ? providers.cards : providers.directDebit;
}

export async function holdAccount(
  { brands }: Services,
  tx: Database,
  accountId: string,
  now: Date,
): Promise<Visit> {
  const account = await lockAccount(tx, accountId);
  return visitAt(
    found(
      brands.all.find(({ id }) => id === account.brand),
      'brand',
    ),
    now,
  );
}
