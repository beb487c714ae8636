import type { CardCheckout, CardProvider } from './card-provider.ts';
import { createStripeCaller, type StripeAccount } from './stripe-client.ts';
import {
  chargeSaved,
  describeDashboardRefund,
  describeRefund,
  readPayment,
  sendRefund,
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
        // Only an open session can be expired, and Stripe gives that refusal no code of its own.
        const outcome = await readCheckout(sessionId);
        if (outcome.status === 'open') throw error;
        return outcome;
      }
    },
    readToken: (token) => call((stripe) => readToken(stripe, token)),
    chargeToken: (sessionId, card) => call((stripe) => confirmIntent(stripe, sessionId, card)),
    chargeSaved: (charge) => call((stripe) => chargeSaved(stripe, charge)),
    readPayment: (paymentId) => call((stripe) => readPayment(stripe, paymentId)),
    refund: (request) => call((stripe) => sendRefund(stripe, request)),
    readRefund: async (id) => describeRefund(await call(({ refunds }) => refunds.retrieve(id))),
    readDashboardRefund: async (id) =>
      describeDashboardRefund(await call(({ refunds }) => refunds.retrieve(id))),
    readWebhook: (webhook) => readCardEvents(webhook, settings.webhookSecret),
  };
}
