// Decides whether an account is refunded, and how much. Every review of an account ends here.
// A card payment that bought nothing reaches no account, and `fulfil` in `money` sends it back whole.
import { randomUUID } from 'node:crypto';
import { overpaidIn } from '#domain/billing/overpayment.ts';
import { positionOf, refundsFor, totalAmount } from '#domain/billing/position.ts';
import { writeOffPostings } from '#domain/ledger/postings.ts';
import type { Pence } from '#domain/money.ts';
import { requestRefund } from '#server/money/index.ts';
import { found, openWork } from '#server/platform/index.ts';
import { takeBackUnusedGoodwill } from './goodwill.ts';
import { mailAccountHolder } from './mail.ts';
import { addEntry, leastPayment, type BillingState } from './state.ts';
import { hasNextStatement } from './timetable.ts';

async function writeOff(billing: BillingState, amount: Pence): Promise<void> {
  const type = amount > 0 ? 'CREDIT_JOURNAL' : 'DEBIT_JOURNAL';
  const shown = { effectiveAt: billing.visit.now, statementNumber: billing.statements.length };
  await addEntry(billing, { type, ...shown }, writeOffPostings(amount));
}

async function refund(billing: BillingState, credit: Pence, isOverpaid = false): Promise<void> {
  const { services, db, visit, account, payments, refunds } = billing;
  const parts = refundsFor(credit, payments, refunds);
  for (const { payment, amount } of parts) {
    const made = await requestRefund(services, db, visit, {
      id: randomUUID(),
      accountId: account.accountId,
      paymentId: payment.id,
      source: payment.source,
      providerPaymentId: found(payment.providerId ?? undefined, 'payment'),
      amount,
    });
    refunds.push(made);
  }
  if (parts.length > 0)
    await mailAccountHolder(billing, 'refund-sent', { amount: totalAmount(parts), isOverpaid });
}

/** Staff may refund more than the account's credit. The customer is not then chased for it. */
export async function forgiveRefund(billing: BillingState, amount: Pence): Promise<void> {
  const forgiven = Math.min(amount, positionOf(billing).owed);
  if (forgiven <= 0) return;
  await writeOff(billing, forgiven);
  const { services, db, visit } = billing;
  const { accountId } = billing.account;
  const about = { subjectId: accountId, accountId, amount: forgiven };
  await openWork(services, db, visit, { kind: 'refund-forgiven', ...about });
}

/**
 * What was paid twice goes back at once. With no statement to carry it to, so does any other credit,
 * and a debt too small to take is written off.
 */
export async function decideRefund(billing: BillingState): Promise<void> {
  if (hasNextStatement(billing)) return refund(billing, overpaidIn(billing), true);
  await takeBackUnusedGoodwill(billing);
  const { owed, overdue } = positionOf(billing);
  if (overdue > 0 && overdue < leastPayment(billing)) await writeOff(billing, overdue);
  if (owed >= 0) return;
  // What was written off was never paid, so it is not paid back.
  const forgiven = -totalAmount(billing.entries.filter(({ type }) => type.endsWith('JOURNAL')));
  const takenBack = Math.min(forgiven, -owed);
  if (takenBack > 0) await writeOff(billing, -takenBack);
  await refund(billing, -owed - takenBack);
}
