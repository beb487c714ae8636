// The webhook, the returning browser and a job all come here, in any order and any number of times.
import { visitor } from '#domain/product.ts';
import { formatPence } from '#foundation/format.ts';
import type { CardCheckout } from '#providers/cards/card-provider.ts';
import { queueMail } from '#server/identity/index.ts';
import {
  ApiProblem,
  brandOf,
  recordAudit,
  visitAt,
  type Actor,
  type Database,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { lockAnyProposal, retrievalUrl } from '#server/quotes/index.ts';
import { addPayment, movePayment } from '../payments/payments.ts';
import { requestRefund } from '../payments/requests.ts';
import { updateAttempt } from './queries.ts';
import type { Attempt } from './tables.ts';

async function visitOf(services: Services, attempt: Attempt): Promise<Visit> {
  const { origin } = new URL(attempt.request.successUrl);
  return {
    ...visitAt(brandOf(services, attempt), await services.clock.now(), [attempt.language]),
    origin,
  };
}

/** Whom the audit trail names for what an attempt buys. Only one by phone has an admin. */
export function actorOn({ request, reference, ownerId }: Attempt, visit: Visit): Actor {
  if (!request.takenBy) return { ...visit, ownerId, viewer: visitor };
  const { id, email, permissions, language } = request.takenBy;
  const viewer = { anonymous: false, admin: true, permissions };
  return {
    ...visitAt(visit.brand, visit.now, [language]),
    ownerId,
    viewer,
    admin: { id, email, requestId: reference },
  };
}

export function auditAttempt(
  tx: Database,
  actor: Actor,
  { subjectId, request }: Attempt,
  action: 'paymentTaken' | 'attemptFailed',
): Promise<void> {
  const amountDue = formatPence(request.charge?.amount ?? 0, actor.brand.settings.formats);
  return recordAudit(tx, actor, { action, subjectId, after: { amountDue } });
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
  const row = purpose === 'policy' ? await lockAnyProposal(tx, subjectId) : undefined;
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
    const deliver = await services.hooks
      .prepareDelivery(services, tx, visit, reference)
      .catch(codeOf);
    if (typeof deliver === 'string' || !isPaidInFull(attempt, checkout)) {
      const refusal = typeof deliver === 'string' ? deliver : 'amount-changed';
      if (!(await updateAttempt(tx, attempt, { status: 'RETURNED', refusal }))) return;
      await auditAttempt(tx, actorOn(attempt, visit), attempt, 'attemptFailed');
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
    await auditAttempt(tx, actorOn(attempt, visit), attempt, 'paymentTaken');
    const accountId = await deliver(checkout);
    if (payment) {
      const taken = await addPayment(tx, {
        id: reference,
        accountId,
        source: 'STRIPE',
        providerId: payment.paymentId,
        amount: payment.amount,
        methodId: card?.paymentMethodId,
        createdAt: visit.now,
      });
      await movePayment(services, tx, taken, 'SETTLED', visit.now);
    }
    await services.hooks.moneyMoved(services, tx, visit, accountId);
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
