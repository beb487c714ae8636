import { and, eq, isNull, like } from 'drizzle-orm';
import { heldOf, isPending, totalAmount } from '#domain/billing/position.ts';
import { paymentPostings, type PaymentType } from '#domain/ledger/postings.ts';
import type { Pence } from '#domain/money.ts';
import { debtOf } from '#domain/standing/payment.ts';
import {
  found,
  placeholdersFor,
  prepared,
  withDefaults,
  type Database,
  type Services,
} from '#server/platform/index.ts';
import { entriesOf, post } from '../accounts/ledger.ts';
import { findAccount, lockAccount } from '../accounts/queries.ts';
import { ledgerTransactions } from '../accounts/tables.ts';
import { recordPaymentEvent } from './events.ts';
import { payments, refunds, type MoneyStatus, type PaymentRow, type RefundRow } from './tables.ts';

export type NewPayment = Omit<typeof payments.$inferInsert, 'status'>;

/** The moves that a refund may make once the provider has it. News of any other is stale. */
const refundMoves: Record<MoneyStatus, MoneyStatus[]> = {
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

const insertPayment = prepared((db) =>
  db.insert(payments).values(placeholdersFor(payments)).returning(),
);

export async function addPayment(tx: Database, payment: NewPayment): Promise<PaymentRow> {
  const [row] = await insertPayment(tx, withDefaults(payments, { ...payment, status: 'PENDING' }));
  return found(row, 'payment');
}

/** Money that moves shows on the latest statement, or else on the first. A negative `change` reverses. */
async function postMove(
  { hooks }: Services,
  tx: Database,
  kind: 'PAYMENT' | 'REFUND',
  {
    id,
    accountId,
    paymentId,
    source,
  }: Pick<RefundRow, 'id' | 'accountId' | 'paymentId' | 'source'>,
  change: Pence,
  now: Date,
): Promise<void> {
  if (!accountId || change === 0) return;
  const type: PaymentType = change > 0 ? kind : `${kind}_REVERSAL`;
  const amount = Math.abs(change);
  const statementNumber = Math.max(1, await hooks.countStatements(tx, accountId));
  const first = `${type} ${id}`;
  const earlier = await tx.$count(
    ledgerTransactions,
    and(eq(ledgerTransactions.accountId, accountId), like(ledgerTransactions.key, `${first}%`)),
  );
  const key = earlier === 0 ? first : `${first} ${earlier + 1}`;
  await post(
    tx,
    { key, accountId, type, source, paymentId, statementNumber, effectiveAt: now },
    paymentPostings(type, source, amount),
  );
  await recordPaymentEvent(tx, type, accountId, { paymentId: paymentId ?? undefined, amount }, now);
}

/**
 * Records where a payment has got to, and posts the difference that this makes. No outcome is final:
 * a dispute can be won, and a failed debit tried again. Gives it as it was, unless nothing has changed.
 */
export async function movePayment(
  services: Services,
  tx: Database,
  { id, accountId }: Pick<PaymentRow, 'id' | 'accountId'>,
  status: MoneyStatus,
  now: Date,
  disputed: Pence = 0,
): Promise<PaymentRow | undefined> {
  await lockAccount(tx, accountId);
  const [payment] = await tx.select().from(payments).where(eq(payments.id, id));
  if (!payment || (payment.status === status && payment.disputed === disputed)) return undefined;
  // It is on its way again only when staff have tried it again, from the provider's dashboard.
  const again = status === 'PENDING' && { isRetry: true, isWithdrawn: false };
  await tx
    .update(payments)
    .set({ status, disputed, ...again })
    .where(eq(payments.id, id));
  const change = heldOf({ ...payment, status, disputed }) - heldOf(payment);
  await postMove(services, tx, 'PAYMENT', { ...payment, paymentId: id }, change, now);
  // One that we withdrew has not failed, and one that had been paid is told as reversed.
  if (status === 'FAILED' && payment.status === 'PENDING' && !payment.isWithdrawn)
    await recordPaymentEvent(
      tx,
      'FAILED',
      accountId,
      { paymentId: id, amount: payment.amount },
      now,
    );
  return payment;
}

/** The same for a refund. `tx` must hold any account. False when this is old news. */
export async function moveRefund(
  services: Services,
  tx: Database,
  { id }: RefundRow,
  { status, providerId }: { status: MoneyStatus; providerId?: string },
  now: Date,
): Promise<boolean> {
  const [refund] = await tx.select().from(refunds).where(eq(refunds.id, id)).for('update');
  // A refusal is old news if another try has got through, and an acceptance overrides any refusal.
  if (!refund || (refund.providerId && !providerId)) return false;
  const isAccepted = providerId !== undefined && !refund.providerId;
  if (!isAccepted && !refundMoves[refund.status].includes(status)) return false;
  await tx
    .update(refunds)
    .set({ status, providerId, isWithdrawn: false })
    .where(eq(refunds.id, id));
  const sent = (when: MoneyStatus): Pence => (when === 'SETTLED' ? refund.amount : 0);
  await postMove(services, tx, 'REFUND', refund, sent(status) - sent(refund.status), now);
  return status !== refund.status;
}

/** For when the credit behind them has changed. The next review refunds whatever is left of it. */
export async function withdrawWaitingRefunds(tx: Database, accountId: string): Promise<void> {
  await tx
    .update(refunds)
    .set({ status: 'FAILED', isWithdrawn: true })
    .where(
      and(
        eq(refunds.accountId, accountId),
        eq(refunds.status, 'PENDING'),
        eq(refunds.isWaiting, true),
        isNull(refunds.providerId),
      ),
    );
}

/** What could not be collected, and is not on its way either. */
export async function outstandingOn(db: Database, accountId: string): Promise<Pence> {
  const account = await findAccount(db, accountId);
  return debtOf({ account, payments: await paymentsOf(db, accountId) }).toPay;
}

/** What has been paid, or is on its way by Direct Debit, beyond what earlier terms cost. */
export async function paidTowards(
  db: Database,
  { accountId, policyId }: { accountId: string; policyId: string },
): Promise<Pence> {
  const others = (await entriesOf(db, accountId)).filter(
    ({ cover, fee }) => (cover ?? fee)?.policyId !== policyId,
  );
  const coming = totalAmount((await paymentsOf(db, accountId)).filter(isPending));
  const going = totalAmount((await refundsOf(db, accountId)).filter(isPending));
  return Math.max(0, coming - going - totalAmount(others));
}
