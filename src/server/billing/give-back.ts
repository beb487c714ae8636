// Money that we should not take, or should not keep.
import { randomUUID } from 'node:crypto';
import { overpaidIn } from '#domain/billing/overpayment.ts';
import { isPending, positionOf, refundsFor, totalAmount } from '#domain/billing/position.ts';
import { writeOffPostings } from '#domain/ledger/postings.ts';
import type { Pence } from '#domain/money.ts';
import { requestRefund, withdrawPayment } from '#server/money/payments/requests.ts';
import { found } from '#server/platform/http/problem.ts';
import { addEntry, leastPayment, type Books } from './books.ts';
import { mailAccountHolder } from './mail.ts';
import { hasNextStatement } from './timetable.ts';

/** One that has already gone to the bank settles, and is then a credit like any other. */
export async function withdrawNeedlessDebits(books: Books): Promise<void> {
  const isPaidUp = !hasNextStatement(books) && positionOf(books).owed <= 0;
  for (const payment of books.payments.filter(isPending)) {
    const isNeedless = payment.isRetry ? books.account.arrears.length === 0 : isPaidUp;
    if (!isNeedless || payment.isWithdrawn || payment.source !== 'GOCARDLESS') continue;
    await withdrawPayment(books.services, books.db, payment.id);
  }
}

function writeOff(books: Books, amount: Pence): Promise<void> {
  const type = amount > 0 ? 'CREDIT_JOURNAL' : 'DEBIT_JOURNAL';
  const shown = { effectiveAt: books.visit.now, statementNumber: books.statements.length };
  return addEntry(books, { type, ...shown }, writeOffPostings(amount));
}

async function refund(books: Books, credit: Pence, isOverpaid = false): Promise<void> {
  const { services, db, visit, account, payments, refunds } = books;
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
    await mailAccountHolder(books, 'refund-sent', { amount: totalAmount(parts), isOverpaid });
}

/**
 * What was paid twice goes back at once. With no statement to carry it to, so does any other credit,
 * and a debt too small to take is written off.
 */
export async function clearBalance(books: Books): Promise<void> {
  if (hasNextStatement(books)) return refund(books, overpaidIn(books), true);
  const { owed, overdue } = positionOf(books);
  if (overdue > 0 && overdue < leastPayment(books)) await writeOff(books, overdue);
  if (owed >= 0) return;
  // What was written off was never paid, so it is not paid back.
  const forgiven = -totalAmount(books.entries.filter(({ type }) => type.endsWith('JOURNAL')));
  const takenBack = Math.min(forgiven, -owed);
  if (takenBack > 0) await writeOff(books, -takenBack);
  await refund(books, -owed - takenBack);
}
