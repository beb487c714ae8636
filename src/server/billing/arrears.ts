// From a failed collection to suspension and its notice, and back again on payment.
import { arrearsFor, outstandingIn } from '#domain/billing/arrears.ts';
import { isPending, positionOf, totalAmount } from '#domain/billing/position.ts';
import { addDays } from '#foundation/calendar.ts';
import { findMethod } from '#server/money/payments/methods.ts';
import { standingIn } from '../policies/standing.ts';
import { changeAccount, leastPayment, midnightOn, type Books } from './books.ts';
import { mailAccountHolder } from './mail.ts';
import { coverRuns } from './timetable.ts';

const instantOf = (text: string | undefined): Date | undefined =>
  text ? new Date(text) : undefined;

export function suspensionOf(books: Books): Date | undefined {
  return instantOf(standingIn(books).payment.suspendsAt);
}

/** It waits for a try at the arrears that is planned or on its way. */
export function cancellationOf(books: Books): Date | undefined {
  return instantOf(standingIn(books).payment.cancelsAt);
}

export async function trackArrears(books: Books): Promise<void> {
  const { account, visit } = books;
  const arrears = arrearsFor(
    account.arrears,
    positionOf(books).overdue,
    leastPayment(books),
    visit.today,
  );
  if (outstandingIn(arrears) !== outstandingIn(account.arrears))
    await changeAccount(books, { arrears });
}

/** Not once the notice has run out: the mail that cancels the policy gives the debt. */
export async function reportArrears(books: Books): Promise<void> {
  const cancelsAt = cancellationOf(books);
  if (cancelsAt && cancelsAt <= books.visit.now) return;
  const { overdue, hasMethod, suspendsAt } = standingIn(books).payment;
  const willRetry = hasMethod && books.account.retry !== null;
  await mailAccountHolder(books, 'payment-failed', {
    amount: overdue,
    hasMethod,
    willRetry,
    suspendsAt,
  });
}

/** Call it when the arrears have fallen. A payment that has just been posted is what did that. */
export async function sendReceipt(books: Books): Promise<void> {
  const { db, visit, account, entries, payments } = books;
  const entry = entries.at(-1);
  if (entry?.type !== 'PAYMENT' || entry.effectiveAt < visit.now) return;
  const payment = payments.find(({ id }) => id === entry.paymentId);
  const paidAt = payment?.chargeDate ? midnightOn(books, payment.chargeDate) : visit.now;
  const retries = payments.filter((one) => isPending(one) && one.isRetry && !one.isWithdrawn);
  const receipt = {
    amount: -entry.amount,
    paidAt: paidAt.toISOString(),
    needless: account.arrears.length === 0 ? totalAmount(retries) : 0,
  };
  const method = await findMethod(db, payment?.methodId ?? null);
  await mailAccountHolder(books, 'payment-received', receipt, { method });
}

/** The notice runs from the day that it is sent, so downtime never shortens it. */
export async function suspendOrRestore(books: Books): Promise<void> {
  const { account, visit, term } = books;
  const amount = outstandingIn(account.arrears);
  const suspendsAt = suspensionOf(books);
  if (account.status === 'SUSPENDED' && amount === 0) {
    await changeAccount(books, { status: 'ACTIVE', suspendedAt: null, cancelsAt: null });
    if (coverRuns(books)) await mailAccountHolder(books, 'account-restored');
  } else if (suspendsAt && suspendsAt <= visit.now) {
    const { cancelAfterDays } = term.product.definition.settings.billing;
    const cancelsAt = midnightOn(books, addDays(visit.today, cancelAfterDays));
    await changeAccount(books, { status: 'SUSPENDED', suspendedAt: visit.now, cancelsAt });
    await mailAccountHolder(books, 'account-suspended', {
      amount,
      cancelsAt: cancelsAt.toISOString(),
    });
  }
}
