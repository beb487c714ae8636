// Call the provider, then record its answer. Our id is the idempotency key, so a crash between is safe.
import { eq } from 'drizzle-orm';
import { CardRefused, type CardPayment } from '#providers/cards/card-provider.ts';
import { DebitRefused, type DebitPayment } from '#providers/direct-debit/direct-debit-provider.ts';
import { lockAccount } from '../accounts/queries.ts';
import { reviewAccount, reviewFailure } from '../billing/review.ts';
import type { Database } from '../db/database.ts';
import { found } from '../http/problem.ts';
import { visitAt, type Visit } from '../http/visit.ts';
import { defineJob } from '../jobs/job.ts';
import type { Services } from '../services.ts';
import { findMethod } from './methods.ts';
import { movePayment, moveRefund } from './payments.ts';
import { collecting, refunding } from './requests.ts';
import { payments, refunds, type PaymentRow, type RefundRow } from './tables.ts';

type Answer = CardPayment | DebitPayment | undefined;

function ifRefused(error: unknown): undefined {
  if (error instanceof CardRefused || error instanceof DebitRefused) return undefined;
  throw error;
}

function providerOf({ providers }: Services, { source }: PaymentRow | RefundRow) {
  return source === 'STRIPE' ? providers.cards : providers.directDebit;
}

async function holdAccount(
  { brands }: Services,
  tx: Database,
  accountId: string,
  now: Date,
): Promise<Visit> {
  const account = await lockAccount(tx, accountId);
  return visitAt(
    found(
      brands.all.find(({ id }) => id === account.brand),
      'brand',
    ),
    now,
  );
}

async function ask({ db, providers }: Services, payment: PaymentRow): Promise<Answer> {
  const { customerId, id } = found(await findMethod(db, payment.methodId), 'payment method');
  const { chargeDate, statementDescriptor, ...request } = found(
    payment.request ?? undefined,
    'request',
  );
  const asked = { ...request, reference: payment.id, amount: payment.amount };
  const answer = customerId
    ? providers.cards.chargeSaved({
        ...asked,
        customerId,
        paymentMethodId: id,
        statementDescriptor,
      })
    : providers.directDebit.collect({ ...asked, mandateId: id, chargeDate });
  return answer.catch(ifRefused);
}

/** A payer who has disputed a payment, or whose card is gone, is not asked for it again. */
function mayRetry(answer: Answer): boolean {
  const failure = answer?.failure;
  return typeof failure === 'object' ? failure.canRetry : failure !== 'charged_back';
}

async function recordPayment(
  services: Services,
  payment: PaymentRow,
  answer: Answer,
): Promise<void> {
  const status = answer?.status ?? 'FAILED';
  if (payment.providerId && status === payment.status) return;
  const now = await services.clock.now();
  await services.db.transaction(async (tx) => {
    const visit = await holdAccount(services, tx, payment.accountId, now);
    if (answer) {
      const chargeDate = 'chargeDate' in answer ? answer.chargeDate : null;
      await tx
        .update(payments)
        .set({ providerId: answer.paymentId, chargeDate })
        .where(eq(payments.id, payment.id));
    }
    const before = await movePayment(tx, payment, status, now);
    if (!before) return;
    if (status === 'FAILED') await reviewFailure(services, tx, visit, before, mayRetry(answer));
    else await reviewAccount(services, tx, visit, payment.accountId);
  });
}

/** Takes a pending payment a step on: asks for it, finds out how it stands, or stops it. */
export const collectPayment = defineJob<{ id: string }>(
  collecting.name,
  async (services, { id }) => {
    const [payment] = await services.db.select().from(payments).where(eq(payments.id, id));
    if (payment?.status !== 'PENDING') return;
    // Even one that is withdrawn is asked for first, as an earlier try may have got through unheard.
    const answer = payment.providerId
      ? await providerOf(services, payment).readPayment(payment.providerId)
      : await ask(services, payment);
    const stopped =
      payment.isWithdrawn && answer?.status === 'PENDING'
        ? await services.providers.directDebit.cancelPayment(answer.paymentId)
        : undefined;
    await recordPayment(services, payment, stopped ?? answer);
  },
);

export async function reviewPayment(services: Services, providerId: string): Promise<void> {
  const [payment] = await services.db
    .select()
    .from(payments)
    .where(eq(payments.providerId, providerId));
  if (!payment) return;
  await recordPayment(
    services,
    payment,
    await providerOf(services, payment).readPayment(providerId),
  );
}

async function followRefund(services: Services, refund: RefundRow): Promise<void> {
  const { id, accountId, providerId, providerPaymentId: paymentId, amount } = refund;
  const provider = providerOf(services, refund);
  const answer = providerId
    ? await provider.readRefund(providerId)
    : await provider.refund({ paymentId, amount, reference: id }).catch(ifRefused);
  const now = await services.clock.now();
  await services.db.transaction(async (tx) => {
    const hasMoved = await moveRefund(tx, refund, answer?.status ?? 'FAILED', now);
    if (answer)
      await tx.update(refunds).set({ providerId: answer.refundId }).where(eq(refunds.id, id));
    if (!hasMoved || !accountId) return;
    await reviewAccount(services, tx, await holdAccount(services, tx, accountId, now), accountId);
  });
}

export const refundPayment = defineJob<{ id: string }>(refunding.name, async (services, { id }) => {
  const [refund] = await services.db.select().from(refunds).where(eq(refunds.id, id));
  if (refund?.status === 'PENDING') await followRefund(services, refund);
});

export async function reviewRefund(services: Services, providerId: string): Promise<void> {
  const [refund] = await services.db
    .select()
    .from(refunds)
    .where(eq(refunds.providerId, providerId));
  if (refund) await followRefund(services, refund);
}
