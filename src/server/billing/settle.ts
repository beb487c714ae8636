// Money, and ways to pay, that come from the customer.
import type { Pence } from '#domain/money.ts';
import { lockAccount, updateAccount } from '#server/money/accounts/queries.ts';
import { addPayment, movePayment, type NewPayment } from '#server/money/payments/payments.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import type { Services } from '#server/platform/services.ts';
import { openBooks } from './books.ts';
import { askFor } from './collect.ts';
import { reviewAt } from './reminders.ts';
import { review, reviewAccount } from './review.ts';

/** For money that has been taken. It clears any arrears first, which restores a suspended account. */
export async function recordCardPayment(
  services: Services,
  tx: Database,
  visit: Visit,
  payment: Pick<NewPayment, 'id' | 'accountId' | 'providerId' | 'amount' | 'methodId'>,
): Promise<void> {
  await addPayment(tx, { ...payment, source: 'STRIPE', createdAt: visit.now });
  await movePayment(tx, payment, 'SETTLED', visit.now);
  await reviewAccount(services, tx, visit, payment.accountId);
}

/** Asks the new account's mandate for its first payment, if there is one to make. */
export async function collectAtCheckout(
  services: Services,
  tx: Database,
  visit: Visit,
  accountId: string,
  amount: Pence,
): Promise<void> {
  const books = await openBooks(services, tx, visit, accountId);
  if (amount > 0) await askFor(books, { amount });
  await review(books);
}

/**
 * The account is paid by this card or mandate from now on, starting with whatever is outstanding.
 * That is left to the next review, because the caller may have a payment to record first.
 */
export async function attachMethod(
  tx: Database,
  { now, today }: Pick<Visit, 'now' | 'today'>,
  accountId: string,
  paymentMethodId: string,
): Promise<void> {
  const account = await lockAccount(tx, accountId);
  if (account.paymentMethodId === paymentMethodId) return;
  await updateAccount(tx, accountId, { paymentMethodId, retry: { dueOn: today } });
  await reviewAt(tx, account, now);
}
