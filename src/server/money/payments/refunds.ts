// Sending a refund, and following it until it has arrived or failed.
import { and, eq } from 'drizzle-orm';
import { heldOf, totalAmount } from '#domain/billing/position.ts';
import type { PaymentSource } from '#domain/ledger/postings.ts';
import { RefundPostponed, type Refund } from '#providers/refund.ts';
import { closeWork, defineJob, type Database, type Services } from '#server/platform/index.ts';
import { adoptRefund } from './dashboard-refunds.ts';
import { moveRefund, withdrawWaitingRefunds } from './payments.ts';
import { ifRefused, lockAccountForJob, providerOf } from './provider-answers.ts';
import { refunding } from './requests.ts';
import { openStuckRefund } from './staff-work.ts';
import { payments, refunds, type RefundRow } from './tables.ts';

function refundsOnSamePayment(db: Database, refund: RefundRow): Promise<RefundRow[]> {
  return db.select().from(refunds).where(eq(refunds.providerPaymentId, refund.providerPaymentId));
}

/** `change` says whether the account's money is now other than it was. */
async function record(
  services: Services,
  { accountId }: RefundRow,
  change: (tx: Database, now: Date) => Promise<boolean>,
): Promise<void> {
  const now = await services.clock.now();
  await services.db.transaction(async (tx) => {
    const visit = accountId && (await lockAccountForJob(services, tx, accountId, now));
    if ((await change(tx, now)) && accountId && visit)
      await services.hooks.moneyMoved(services, tx, visit, accountId);
  });
}

function recordAnswer(services: Services, refund: RefundRow, answer?: Refund): Promise<void> {
  const status = answer?.status ?? 'FAILED';
  return record(services, refund, async (tx, now) => {
    const hasMoved = await moveRefund(
      services,
      tx,
      refund,
      { status, providerId: answer?.refundId },
      now,
    );
    if (hasMoved && status === 'FAILED') await openStuckRefund(services, tx, refund, now);
    if (hasMoved && status === 'SETTLED')
      await closeWork(tx, { kind: 'refund-stuck', subjectId: refund.id }, now);
    return hasMoved;
  });
}

/** It waits for another day, unless the bank has meanwhile taken back the money that it would return. */
function recordWait(services: Services, refund: RefundRow): Promise<void> {
  const { id, accountId, paymentId } = refund;
  return record(services, refund, async (tx) => {
    await tx.update(refunds).set({ isWaiting: true }).where(eq(refunds.id, id));
    if (!accountId || !paymentId) return false;
    const [payment] = await tx.select().from(payments).where(eq(payments.id, paymentId));
    const all = await refundsOnSamePayment(tx, refund);
    const promised = totalAmount(all.filter(({ status }) => status !== 'FAILED'));
    if (!payment || promised <= heldOf(payment)) return false;
    await withdrawWaitingRefunds(tx, accountId);
    return true;
  });
}

async function send(services: Services, refund: RefundRow): Promise<void> {
  const { id: reference, providerPaymentId: paymentId, amount } = refund;
  const others = await refundsOnSamePayment(services.db, refund);
  const otherRefundIds = others.flatMap(({ providerId }) => providerId ?? []);
  try {
    const request = { paymentId, amount, reference, otherRefundIds };
    const answer = await providerOf(services, refund).refund(request).catch(ifRefused);
    await recordAnswer(services, refund, answer);
  } catch (error) {
    if (!(error instanceof RefundPostponed)) throw error;
    await recordWait(services, refund);
  }
}

/** `source` is given with a provider's event, which may be about a refund that we never asked for. */
export async function reviewRefund(
  services: Services,
  providerId: string,
  source?: PaymentSource,
): Promise<void> {
  const [refund] = await services.db
    .select()
    .from(refunds)
    .where(eq(refunds.providerId, providerId));
  if (!refund) return source && adoptRefund(services, source, providerId);
  await recordAnswer(services, refund, await providerOf(services, refund).readRefund(providerId));
}

export const refundPayment = defineJob<{ id: string }>(refunding.name, async (services, { id }) => {
  // From here until the provider answers it may have been made, so it cannot be withdrawn.
  const [refund] = await services.db
    .update(refunds)
    .set({ isWaiting: false })
    .where(and(eq(refunds.id, id), eq(refunds.status, 'PENDING')))
    .returning();
  if (!refund) return;
  await (refund.providerId ? reviewRefund(services, refund.providerId) : send(services, refund));
});
