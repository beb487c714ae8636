import { and, eq, inArray, sum } from 'drizzle-orm';
import { paymentPostings, type PaymentType } from '#domain/ledger/postings.ts';
import type { Pence } from '#domain/money.ts';
import { post } from '../accounts/ledger.ts';
import type { Database } from '../db/database.ts';
import { payments, type PaymentRow } from './tables.ts';

type Status = PaymentRow['status'];

/** The moves that a payment may make, and what each posts. News of any other is stale. */
const moves: Record<Status, Partial<Record<Status, PaymentType | null>>> = {
  PENDING: { SETTLED: 'PAYMENT', FAILED: null },
  SETTLED: { FAILED: 'PAYMENT_REVERSAL' },
  FAILED: {},
};

export async function addPayment(tx: Database, payment: Omit<PaymentRow, 'status'>): Promise<void> {
  await tx.insert(payments).values({ ...payment, status: 'PENDING' });
}

/** Records where a payment has got to, with its postings. Hearing it twice changes nothing. */
export async function movePayment(
  tx: Database,
  id: string,
  status: Status,
  now: Date,
): Promise<void> {
  const [payment] = await tx.select().from(payments).where(eq(payments.id, id)).for('update');
  const type = payment && moves[payment.status][status];
  if (!payment || type === undefined) return;
  await tx.update(payments).set({ status }).where(eq(payments.id, id));
  if (type === null) return;
  const { accountId, source, amount } = payment;
  const transaction = { key: `${type} ${id}`, accountId, type, source, effectiveAt: now };
  await post(tx, transaction, paymentPostings(type, source, amount));
}

async function totalOf(db: Database, accountId: string, statuses: Status[]): Promise<Pence> {
  const [row] = await db
    .select({ amount: sum(payments.amount) })
    .from(payments)
    .where(and(eq(payments.accountId, accountId), inArray(payments.status, statuses)));
  return Number(row?.amount ?? 0);
}

/** What was due and could not be collected. */
export function outstandingOn(db: Database, accountId: string): Promise<Pence> {
  return totalOf(db, accountId, ['FAILED']);
}

/** What the customer has paid, or is about to by a Direct Debit that is on its way. */
export function paidOn(db: Database, accountId: string): Promise<Pence> {
  return totalOf(db, accountId, ['SETTLED', 'PENDING']);
}
