// A deadline, a change and news of a payment all end here. Doing it again changes nothing.
import { outstandingIn } from '#domain/billing/arrears.ts';
import { askingDay } from '#domain/billing/collection-days.ts';
import { addDays } from '#foundation/calendar.ts';
import type { PaymentRow } from '#server/money/payments/tables.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import type { Services } from '#server/platform/services.ts';
import {
  cancellationOf,
  reportArrears,
  sendReceipt,
  suspendOrRestore,
  suspensionOf,
  trackArrears,
} from './arrears.ts';
import { changeAccount, midnightOn, openBooks, type Books } from './books.ts';
import { collectArrears, collectStatements } from './collect.ts';
import { clearBalance, withdrawNeedlessDebits } from './give-back.ts';
import { issueStatements } from './invoice.ts';
import { reviewAt } from './reminders.ts';
import { coverEndsAt, coverRuns, nextPeriod } from './timetable.ts';

async function planNextReview(books: Books): Promise<void> {
  const { account, statements } = books;
  const awaited = statements.filter(({ isAwaited }) => isAwaited).map((one) => one.collection);
  const days = [
    nextPeriod(books)?.period.start,
    ...[...awaited, account.retry].map((collection) => collection && askingDay(collection)),
  ];
  const [next] = [
    ...days.map((day) => (day ? midnightOn(books, day) : undefined)),
    coverRuns(books) ? coverEndsAt(books) : undefined,
    suspensionOf(books),
    cancellationOf(books),
  ]
    .filter((instant) => instant !== undefined)
    .toSorted((a, b) => Number(a) - Number(b));
  if (!next || Number(next) === Number(account.reviewAt)) return;
  await reviewAt(books.db, account, next);
  await changeAccount(books, { reviewAt: next });
}

export async function review(books: Books, hasRetryFailed = false): Promise<void> {
  const { account } = books;
  const before = outstandingIn(account.arrears);
  // First, so that a failed amount is not rolled into a new statement.
  await trackArrears(books);
  if (outstandingIn(account.arrears) < before) await sendReceipt(books);
  await issueStatements(books);
  await collectStatements(books);
  await trackArrears(books);
  if (outstandingIn(account.arrears) > (hasRetryFailed ? 0 : before)) await reportArrears(books);
  await collectArrears(books);
  await suspendOrRestore(books);
  await clearBalance(books);
  await withdrawNeedlessDebits(books);
  await planNextReview(books);
}

/** Does whatever is due on an account. Record any payment that has come with the event first. */
export async function reviewAccount(
  services: Services,
  tx: Database,
  visit: Visit,
  accountId: string,
): Promise<void> {
  await review(await openBooks(services, tx, visit, accountId));
}

/** A payment has failed, or been taken back. It is tried once more, unless it was that second try. */
export async function reviewFailure(
  services: Services,
  tx: Database,
  visit: Visit,
  { accountId, isRetry, isWithdrawn }: PaymentRow,
  mayRetry: boolean,
): Promise<void> {
  const books = await openBooks(services, tx, visit, accountId);
  if (mayRetry && !isRetry && !isWithdrawn) {
    const { retryAfterDays } = books.term.product.definition.settings.billing;
    await changeAccount(books, { retry: { dueOn: addDays(visit.today, retryAfterDays) } });
  }
  await review(books, isRetry && !isWithdrawn);
}
