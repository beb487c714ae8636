// From a failed collection to suspension and its notice, and back again on payment.
import { arrearsFor, outstandingIn } from '#domain/billing/arrears.ts';
import { isPending, positionOf, totalAmount } from '#domain/billing/position.ts';
import { addDays } from '#foundation/calendar.ts';
import { findMethod } from '#server/money/index.ts';
import { standingIn } from '#server/policies/index.ts';
import { mailAccountHolder } from './mail.ts';
import { changeAccount, leastPayment, midnightOn, type BillingState } from './state.ts';
import { coverRuns } from './timetable.ts';

const instantOf = (text: string | undefined): Date | undefined =>
  text ? new Date(text) : undefined;

export function suspensionOf(billing: BillingState): Date | undefined {
  return instantOf(standingIn(billing).payment.suspendsAt);
}

/** It waits for a try at the arrears that is planned or on its way. */
export function cancellationOf(billing: BillingState): Date | undefined {
  return instantOf(standingIn(billing).payment.cancelsAt);
}

export async function trackArrears(billing: BillingState): Promise<void> {
  const { account, visit } = billing;
  const arrears = arrearsFor(
    account.arrears,
    positionOf(billing).overdue,
    leastPayment(billing),
    visit.today,
  );
  if (outstandingIn(arrears) !== outstandingIn(account.arrears))
    await changeAccount(billing, { arrears });
}

/** Not once the notice has run out: the mail that cancels the policy gives the debt. */
export async function reportArrears(billing: BillingState): Promise<void> {
  const cancelsAt = cancellationOf(billing);
  if (cancelsAt && cancelsAt <= billing.visit.now) return;
  const { overdue, hasMethod, suspendsAt } = standingIn(billing).payment;
  const willRetry = hasMethod && billing.account.retry !== null;
  await mailAccountHolder(billing, 'payment-failed', {
    amount: overdue,
    hasMethod,
    willRetry,
    suspendsAt,
  });
}

/** Call it when the arrears have fallen. A payment that has just been posted is what did that. */
export async function sendReceipt(billing: BillingState): Promise<void> {
  const { db, visit, account, entries, payments } = billing;
  const entry = entries.at(-1);
  if (entry?.type !== 'PAYMENT' || entry.effectiveAt < visit.now) return;
  const payment = payments.find(({ id }) => id === entry.paymentId);
  const paidAt = payment?.chargeDate ? midnightOn(billing, payment.chargeDate) : visit.now;
  const retries = payments.filter((one) => isPending(one) && one.isRetry && !one.isWithdrawn);
  const receipt = {
    amount: -entry.amount,
    paidAt: paidAt.toISOString(),
    needless: account.arrears.length === 0 ? totalAmount(retries) : 0,
  };
  const method = await findMethod(db, payment?.methodId ?? null);
  await mailAccountHolder(billing, 'payment-received', receipt, { method });
}

/** The notice runs from the day that it is sent, so downtime never shortens it. */
export async function suspendOrRestore(billing: BillingState): Promise<void> {
  const { account, visit, term } = billing;
  const amount = outstandingIn(account.arrears);
  const suspendsAt = suspensionOf(billing);
  if (account.status === 'SUSPENDED' && amount === 0) {
    await changeAccount(billing, { status: 'ACTIVE', suspendedAt: null, cancelsAt: null });
    if (coverRuns(billing)) await mailAccountHolder(billing, 'account-restored');
  } else if (suspendsAt && suspendsAt <= visit.now) {
    const { cancelAfterDays } = term.product.definition.settings.billing;
    const cancelsAt = midnightOn(billing, addDays(visit.today, cancelAfterDays));
    await changeAccount(billing, { status: 'SUSPENDED', suspendedAt: visit.now, cancelsAt });
    await mailAccountHolder(billing, 'account-suspended', {
      amount,
      cancelsAt: cancelsAt.toISOString(),
    });
  }
}
