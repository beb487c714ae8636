import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { PaymentSource } from '#domain/ledger/postings.ts';
import type { Services } from '#server/platform/index.ts';
import { refundsOf, withdrawWaitingRefunds } from './payments.ts';
import { lockAccountForJob, providerOf } from './provider-answers.ts';
import { requestRefund } from './requests.ts';
import { payments } from './tables.ts';

/** Takes a refund that staff made at the provider into the ledger, so that its credit is not paid again. */
export async function adoptRefund(
  services: Services,
  source: PaymentSource,
  providerId: string,
): Promise<void> {
  const { db, clock, hooks } = services;
  const made = await providerOf(services, { source }).readDashboardRefund(providerId);
  if (!made || made.status === 'FAILED') return;
  const { paymentId: providerPaymentId, amount } = made;
  const [payment] = await db
    .select()
    .from(payments)
    .where(eq(payments.providerId, providerPaymentId));
  if (!payment) return;
  const { accountId, id: paymentId } = payment;
  const now = await clock.now();
  await db.transaction(async (tx) => {
    const visit = await lockAccountForJob(services, tx, accountId, now);
    const known = await refundsOf(tx, accountId);
    if (known.some((one) => one.providerId === providerId)) return;
    // One of ours for the same sum, when it is next tried, finds this one and takes it as itself.
    const unsent = known.filter((one) => one.status === 'PENDING' && !one.providerId);
    if (unsent.some((one) => one.paymentId === paymentId && one.amount === amount)) return;
    await withdrawWaitingRefunds(tx, accountId);
    // With the provider's id, its job only reads how it stands.
    const refund = { accountId, paymentId, source, providerPaymentId, providerId, amount };
    await requestRefund(services, tx, visit, { id: randomUUID(), ...refund });
    await hooks.moneyMoved(services, tx, visit, accountId, {
      kind: 'refunded-in-dashboard',
      amount,
    });
  });
}
