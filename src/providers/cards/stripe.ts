import {
  CardRefused,
  type CardCheckout,
  type CardPayment,
  type CardProvider,
} from './card-provider.ts';
import { createStripeCaller, type StripeAccount } from './stripe-client.ts';
import {
  chargeParameters,
  declinedIntent,
  describePayment,
  describeRefund,
} from './stripe-payment.ts';
import {
  cancelIntent,
  confirmIntent,
  isByPhone,
  openIntent,
  readIntent,
  readToken,
} from './stripe-phone.ts';
import { describeSession, expand, sessionParameters } from './stripe-session.ts';
import { readCardEvents } from './stripe-webhook.ts';

export interface StripeSettings extends StripeAccount {
  webhookSecret: string;
}

/** Stripe's hosted Checkout, and later charges on the cards that it saves. */
export function createStripeCards(settings: StripeSettings): CardProvider {
  const call = createStripeCaller(settings);

  async function readCheckout(sessionId: string): Promise<CardCheckout> {
    if (isByPhone(sessionId)) return call((stripe) => readIntent(stripe, sessionId));
    return describeSession(
      await call(({ checkout }) => checkout.sessions.retrieve(sessionId, { expand })),
    );
  }

  async function readPayment(paymentId: string): Promise<CardPayment> {
    const [intent, raised] = await call(({ paymentIntents, disputes }) =>
      Promise.all([
        paymentIntents.retrieve(paymentId),
        disputes.list({ payment_intent: paymentId }).autoPagingToArray({ limit: 100 }),
      ]),
    );
    return describePayment(intent, raised);
  }

  return {
    async openCheckout(request) {
      if (request.byPhone) return call((stripe) => openIntent(stripe, request));
      const session = await call(({ checkout }) =>
        checkout.sessions.create(sessionParameters(request), {
          idempotencyKey: `checkout-${request.reference}`,
        }),
      );
      // A replay tells how the session began, and it may have been paid since.
      const isReplay = session.lastResponse.headers['idempotent-replayed'] === 'true';
      return isReplay ? readCheckout(session.id) : describeSession(session);
    },
    readCheckout,
    async closeCheckout(sessionId) {
      try {
        if (isByPhone(sessionId)) return await call((stripe) => cancelIntent(stripe, sessionId));
        return describeSession(await call(({ checkout }) => checkout.sessions.expire(sessionId)));
      } catch (error) {
        if (!(error instanceof CardRefused)) throw error;
        // Only an open session can be expired, so a refusal should mean that it has an outcome.
        const outcome = await readCheckout(sessionId);
        if (outcome.status === 'open') throw error;
        return outcome;
      }
    },
    readToken: (token) => call((stripe) => readToken(stripe, token)),
    chargeToken: (sessionId, card) => call((stripe) => confirmIntent(stripe, sessionId, card)),
    async chargeSaved(charge) {
      const intent = await call(({ paymentIntents }) =>
        paymentIntents
          .create(chargeParameters(charge), { idempotencyKey: `charge-${charge.reference}` })
          .catch(declinedIntent),
      );
      return describePayment(intent);
    },
    readPayment,
    async refund({ paymentId, amount, reference }) {
      const refund = await call(({ refunds }) =>
        refunds.create(
          { payment_intent: paymentId, amount, metadata: { reference } },
          { idempotencyKey: `refund-${reference}` },
        ),
      );
      return describeRefund(refund);
    },
    readRefund: async (id) => describeRefund(await call(({ refunds }) => refunds.retrieve(id))),
    readWebhook: (webhook) => readCardEvents(webhook, settings.webhookSecret),
  };
}
