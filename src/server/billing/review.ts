// A deadline, a change and news of a payment all end here. Doing it again changes nothing.
import { outstandingIn } from '#domain/billing/arrears.ts';
import { askingDay } from '#domain/billing/collection-days.ts';
import type { Pence } from '#domain/money.ts';
import { addDays } from '#foundation/calendar.ts';
import { planReview } from '#server/money/index.ts';
import type { AccountNews, Database, Services, Visit } from '#server/platform/index.ts';
import {
  cancellationOf,
  reportArrears,
  sendReceipt,
  suspendOrRestore,
  suspensionOf,
  trackArrears,
} from './arrears.ts';
import {
  collectArrears,
  collectStatements,
  requestCollection,
  withdrawNeedlessDebits,
} from './collect.ts';
import { decideRefund, forgiveRefund } from './decide-refund.ts';
import { issueStatements } from './invoice.ts';
import { reportLostMandate } from './mandate-news.ts';
import { followFailedRefunds } from './stuck-refunds.ts';
import { changeAccount, lockBilling, midnightOn, type BillingState } from './state.ts';
import { coverEndsAt, coverRuns, nextPeriod } from './timetable.ts';

async function planNextReview(billing: BillingState): Promise<void> {
  const { account, statements } = billing;
  const awaited = statements.filter(({ isAwaited }) => isAwaited).map((one) => one.collection);
  const days = [
    nextPeriod(billing)?.period.start,
    ...[...awaited, account.retry].map((collection) => collection && askingDay(collection)),
  ];
  const [next] = [
    ...days.map((day) => (day ? midnightOn(billing, day) : undefined)),
    coverRuns(billing) ? coverEndsAt(billing) : undefined,
    suspensionOf(billing),
    cancellationOf(billing),
  ]
    .filter((instant) => instant !== undefined)
    .toSorted((a, b) => Number(a) - Number(b));
  if (next) await planReview(billing.db, account, next);
}

export async function reviewBilling(billing: BillingState, hasRetryFailed = false): Promise<void> {
  const { account } = billing;
  const before = outstandingIn(account.arrears);
  // First, so that a failed amount is not rolled into a new statement.
  await trackArrears(billing);
  if (outstandingIn(account.arrears) < before) await sendReceipt(billing);
  await issueStatements(billing);
  await collectStatements(billing);
  await trackArrears(billing);
  if (outstandingIn(account.arrears) > (hasRetryFailed ? 0 : before)) await reportArrears(billing);
  await collectArrears(billing);
  await suspendOrRestore(billing);
  await decideRefund(billing);
  await followFailedRefunds(billing);
  await withdrawNeedlessDebits(billing);
  await planNextReview(billing);
}

/** Does whatever is due on an account. Record any payment that has come with the event first. */
export async function reviewAccount(
  services: Services,
  tx: Database,
  visit: Visit,
  accountId: string,
  news?: AccountNews,
): Promise<void> {
  const billing = await lockBilling(services, tx, visit, accountId);
  const failed = news?.kind === 'payment-failed' && !news.isWithdrawn ? news : undefined;
  // A payment that fails is tried once more, unless it was that second try.
  if (failed?.mayRetry && !failed.isRetry) {
    const { retryAfterDays } = billing.term.product.definition.settings.billing;
    await changeAccount(billing, { retry: { dueOn: addDays(visit.today, retryAfterDays) } });
  }
  if (news?.kind === 'refunded-in-dashboard') await forgiveRefund(billing, news.amount);
  await reviewBilling(billing, failed?.isRetry);
  if (news?.kind === 'mandate-changed') await reportLostMandate(billing);
}

/** Asks the new account's mandate for its first payment, if there is one to make. */
export async function collectAtCheckout(
  services: Services,
  tx: Database,
  visit: Visit,
  accountId: string,
  amount: Pence,
): Promise<void> {
  const billing = await lockBilling(services, tx, visit, accountId);
  if (amount > 0) await requestCollection(billing, { amount });
  await reviewBilling(billing);
}
