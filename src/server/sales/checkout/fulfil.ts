// The webhook, the returning browser and a job all come here, in any order and any number of times.
import type { CardCheckout } from '#providers/cards/card-provider.ts';
import { reviewAccount } from '#server/billing/review.ts';
import { recordCardPayment } from '#server/billing/settle.ts';
import { requestRefund } from '#server/money/payments/requests.ts';
import type { Database } from '#server/platform/db/database.ts';
import { ApiProblem, found } from '#server/platform/http/problem.ts';
import { visitAt, type Visit } from '#server/platform/http/visit.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import type { Services } from '#server/platform/services.ts';
import { lockAnyRow } from '#server/quotes/proposals/queries.ts';
import { retrievalUrl } from '#server/quotes/retrieval/pages.ts';
import { updateAttempt } from './attempts.ts';
import { sales } from './sales.ts';
import type { Attempt } from './tables.ts';

async function visitOf({ brands, clock }: Services, attempt: Attempt): Promise<Visit> {
  const brand = found(
    brands.all.find(({ id }) => id === attempt.brand),
    'brand',
  );
  const { origin } = new URL(attempt.request.successUrl);
  return { ...visitAt(brand, await clock.now(), [attempt.language]), origin };
}

function isPaidInFull({ request }: Attempt, { payment }: CardCheckout): boolean {
  if (!request.charge) return true;
  return payment?.amount === request.charge.amount && payment.currency === request.currency;
}

function codeOf(error: unknown): string {
  if (error instanceof ApiProblem) return error.code;
  throw error;
}

/** To the quote that the payment was for, if it was for one that still exists. */
async function wayBack(
  tx: Database,
  visit: Visit,
  { purpose, subjectId }: Attempt,
): Promise<string> {
  const row = purpose === 'policy' ? await lockAnyRow(tx, subjectId) : undefined;
  return row ? retrievalUrl(visit, row.externalReference) : visit.origin;
}

/** Every payment taken ends as what it was for, or as a refund. */
export async function fulfil(
  services: Services,
  attempt: Attempt,
  checkout: CardCheckout,
): Promise<void> {
  const { payment, card, status } = checkout;
  if (status === 'expired') await updateAttempt(services.db, attempt, { status: 'EXPIRED' });
  if (status !== 'complete' || !(attempt.request.charge ? payment : card)) return;

  const visit = await visitOf(services, attempt);
  const { reference } = attempt;
  await services.db.transaction(async (tx) => {
    const deliver = await sales[attempt.purpose](services, tx, visit, attempt).catch(codeOf);
    if (typeof deliver === 'string' || !isPaidInFull(attempt, checkout)) {
      const refusal = typeof deliver === 'string' ? deliver : 'amount-changed';
      if (!(await updateAttempt(tx, attempt, { status: 'RETURNED', refusal }))) return;
      if (!payment) return;
      await requestRefund(services, tx, visit, {
        id: `${reference}-refund`,
        source: 'STRIPE',
        providerPaymentId: payment.paymentId,
        amount: payment.amount,
      });
      await queueMail(services, tx, visit, {
        to: attempt.request.email,
        template: 'payment-refunded',
        data: {
          amount: payment.amount,
          purpose: attempt.purpose,
          reason: refusal,
          url: await wayBack(tx, visit, attempt),
        },
      });
      return;
    }
    if (!(await updateAttempt(tx, attempt, { status: 'BOUND' }))) return;
    const accountId = await deliver(checkout);
    if (!payment) return reviewAccount(services, tx, visit, accountId);
    await recordCardPayment(services, tx, visit, {
      id: reference,
      accountId,
      providerId: payment.paymentId,
      amount: payment.amount,
      methodId: card?.paymentMethodId,
    });
  });
}

/** Asks the provider how an attempt stands, and acts on it. One that is shelved is closed first. */
export async function reviewAttempt(
  services: Services,
  attempt: Attempt,
): Promise<CardCheckout | undefined> {
  const { sessionId, status } = attempt;
  if (!sessionId || (status !== 'OPEN' && status !== 'SHELVED')) return undefined;
  const { cards } = services.providers;
  const checkout = await (status === 'OPEN'
    ? cards.readCheckout(sessionId)
    : cards.closeCheckout(sessionId));
  await fulfil(services, attempt, checkout);
  return checkout;
}
