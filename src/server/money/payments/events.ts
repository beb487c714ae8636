import type { PaymentType } from '#domain/ledger/postings.ts';
import type { PaymentEvent } from '#schemas/generated/api.ts';
import { recordEvent, type Database } from '#server/platform/index.ts';
import { findAccount } from '../accounts/queries.ts';

/** Each but the last is a posting, so an account's events add up to what it has paid. */
const types: Record<PaymentType | 'FAILED', PaymentEvent['type']> = {
  PAYMENT: 'payment.received',
  PAYMENT_REVERSAL: 'payment.reversed',
  REFUND: 'payment.refunded',
  REFUND_REVERSAL: 'payment.refund_reversed',
  FAILED: 'payment.failed',
};

export async function recordPaymentEvent(
  tx: Database,
  what: keyof typeof types,
  accountId: string,
  money: Pick<PaymentEvent['data'], 'paymentId' | 'amount'>,
  now: Date,
): Promise<void> {
  const account = await findAccount(tx, accountId);
  const data = { policyNumber: account.accountCode, ...money };
  await recordEvent(tx, account, now, { type: types[what], data });
}
