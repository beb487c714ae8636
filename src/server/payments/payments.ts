import { eq } from 'drizzle-orm';
import { outstandingIn } from '#domain/billing/arrears.ts';
import { isPending, totalAmount } from '#domain/billing/position.ts';
import { paymentPostings, type PaymentType } from '#domain/ledger/postings.ts';
import type { Pence } from '#domain/money.ts';
import { entriesOf, post } from '../accounts/ledger.ts';
import { findAccount, lockAccount } from '../accounts/queries.ts';
import { statements } from '../billing/tables.ts';
import type { Database } from '../db/database.ts';
import { found } from '../http/problem.ts';
import type { PolicyRow } from '../policies/tables.ts';
import { payments, refunds, type MoneyStatus, type PaymentRow, type RefundRow } from './tables.ts';

export type NewPayment = Omit<typeof payments.$inferInsert, 'status'>;

/** The moves that money may make. News of any other is stale. */
const moves: Record<MoneyStatus, MoneyStatus[]> = {
  PENDING: ['SETTLED', 'FAILED'],
  SETTLED: ['FAILED'],
  FAILED: [],
};

/** Oldest first. */
export function paymentsOf(db: Database, accountId: string): Promise<PaymentRow[]> {
  return db
    .select()
    .from(payments)
    .where(eq(payments.accountId, accountId))
    .orderBy(payments.createdAt, payments.id);
}

export function refundsOf(db: Database, accountId: string): Promise<RefundRow[]> {
  return db.select().from(refunds).where(eq(refunds.accountId, accountId));
}

export async function addPayment(tx: Database, payment: NewPayment): Promise<PaymentRow> {
  const [row] = await tx
    .insert(payments)
    .values({ ...payment, status: 'PENDING' })
    .returning();
  return found(row, 'payment');
}

/** Money that moves shows on the latest statement, or else on the first. */
async function postMove(
  tx: Database,
  kind: 'PAYMENT' | 'REFUND',
  { id, accountId, paymentId, source, amount, status: was }: Omit<RefundRow, 'providerPaymentId'>,
  status: MoneyStatus,
  now: Date,
): Promise<void> {
  if (!accountId || (was === 'PENDING' && status === 'FAILED')) return;
  const type: PaymentType = status === 'SETTLED' ? kind : `${kind}_REVERSAL`;
  const statementNumber = Math.max(
    1,
    await tx.$count(statements, eq(statements.accountId, accountId)),
  );
  await post(
    tx,
    { key: `${type} ${id}`, accountId, type, source, paymentId, statementNumber, effectiveAt: now },
    paymentPostings(type, source, amount),
  );
}

/** Records where a payment has got to, with its postings. Gives it as it was, unless this is old news. */
export async function movePayment(
  tx: Database,
  { id, accountId }: Pick<PaymentRow, 'id' | 'accountId'>,
  status: MoneyStatus,
  now: Date,
): Promise<PaymentRow | undefined> {
  await lockAccount(tx, accountId);
  const [payment] = await tx.select().from(payments).where(eq(payments.id, id));
  if (!payment || !moves[payment.status].includes(status)) return undefined;
  await tx.update(payments).set({ status }).where(eq(payments.id, id));
  await postMove(tx, 'PAYMENT', { ...payment, paymentId: id }, status, now);
  return payment;
}

/** The same for a refund. False when this is old news. */
export async function moveRefund(
  tx: Database,
  { id, accountId }: RefundRow,
  status: MoneyStatus,
  now: Date,
): Promise<boolean> {
  if (accountId) await lockAccount(tx, accountId);
  const [refund] = await tx.select().from(refunds).where(eq(refunds.id, id)).for('update');
  if (!refund || !moves[refund.status].includes(status)) return false;
  await tx.update(refunds).set({ status }).where(eq(refunds.id, id));
  await postMove(tx, 'REFUND', refund, status, now);
  return true;
}

/** What was due and could not be collected. */
export async function outstandingOn(db: Database, accountId: string): Promise<Pence> {
  return outstandingIn((await findAccount(db, accountId)).arrears);
}

/** What has been paid, or is on its way by Direct Debit, beyond what earlier terms cost. */
export async function paidTowards(
  db: Database,
  { accountId, policyId }: PolicyRow,
): Promise<Pence> {
  const others = (await entriesOf(db, accountId)).filter(
    ({ cover }) => cover?.policyId !== policyId,
  );
  const coming = totalAmount((await paymentsOf(db, accountId)).filter(isPending));
  const going = totalAmount((await refundsOf(db, accountId)).filter(isPending));
  return Math.max(0, coming - going - totalAmount(others));
}
