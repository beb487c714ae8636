// From a failed collection to suspension and its notice, and back again on payment.
import { arrearsFor, outstandingIn, suspensionDay } from '#domain/billing/arrears.ts';
import { isPending, positionOf } from '#domain/billing/position.ts';
import { addDays } from '#renderer/engine/calendar.ts';
import { changeAccount, leastPayment, midnightOn, usableMethod, type Books } from './books.ts';
import { mailAccountHolder } from './mail.ts';
import { coverRuns } from './timetable.ts';

export function suspensionOf(books: Books): Date | undefined {
  const { account, term } = books;
  const day = suspensionDay(
    account.arrears,
    term.product.definition.settings.billing.suspendAfterDays,
  );
  return day && account.status === 'ACTIVE' && coverRuns(books)
    ? midnightOn(books, day)
    : undefined;
}

/** It waits for a try at the arrears that is planned or on its way. */
export function cancellationOf(books: Books): Date | undefined {
  const { account, payments } = books;
  const isPaying =
    account.retry ?? payments.find((payment) => payment.isRetry && isPending(payment));
  return isPaying || !coverRuns(books) ? undefined : (account.cancelsAt ?? undefined);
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

export function reportArrears(books: Books): Promise<void> {
  return mailAccountHolder(books, 'payment-failed', {
    amount: outstandingIn(books.account.arrears),
    hasMethod: usableMethod(books) !== undefined,
    willRetry: books.account.retry !== null && usableMethod(books) !== undefined,
    suspendsAt: suspensionOf(books)?.toISOString(),
  });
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
