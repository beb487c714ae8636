import type Stripe from 'stripe';
import { textAt, valueAt } from '../read-reply.ts';
import { InvalidSignature, type RawWebhook } from '../webhook.ts';
import {
  CardRefused,
  type CardCheckout,
  type CardProvider,
  type CardRefund,
} from './card-provider.ts';
import { createStripeCaller, stripeSdk, type StripeAccount } from './stripe-client.ts';
import { describeSession, expand, sessionParameters } from './stripe-session.ts';

export interface StripeSettings extends StripeAccount {
  webhookSecret: string;
}

const refundStatuses: Record<string, CardRefund['status']> = {
  succeeded: 'SETTLED',
  failed: 'FAILED',
  canceled: 'FAILED',
};

// A refund carries a reference too, but its own and not a checkout's.
const checkoutEvent = /^(checkout\.session|payment_intent|setup_intent)\./;

function verifiedEvent({ body, headers }: RawWebhook, secret: string): Stripe.Event {
  const { webhooks, errors } = stripeSdk();
  const signature = headers['stripe-signature'];
  try {
    return webhooks.constructEvent(body, typeof signature === 'string' ? signature : '', secret);
  } catch (error) {
    if (!(error instanceof errors.StripeSignatureVerificationError)) throw error;
    throw new InvalidSignature('The Stripe-Signature header is missing, wrong or too old.');
  }
}

/** Stripe's hosted Checkout. */
export function createStripeCards(settings: StripeSettings): CardProvider {
  const call = createStripeCaller(settings);

  async function readCheckout(sessionId: string): Promise<CardCheckout> {
    return describeSession(
      await call(({ checkout }) => checkout.sessions.retrieve(sessionId, { expand })),
    );
  }

  return {
    async openCheckout(request) {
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
        return describeSession(await call(({ checkout }) => checkout.sessions.expire(sessionId)));
      } catch (error) {
        if (!(error instanceof CardRefused)) throw error;
        // Only an open session can be expired, so a refusal should mean that it has an outcome.
        const outcome = await readCheckout(sessionId);
        if (outcome.status === 'open') throw error;
        return outcome;
      }
    },
    async refund({ paymentId, amount, reference }) {
      const { id, status } = await call(({ refunds }) =>
        refunds.create(
          { payment_intent: paymentId, amount, metadata: { reference } },
          { idempotencyKey: `refund-${reference}` },
        ),
      );
      return { refundId: id, status: refundStatuses[status ?? ''] ?? 'PENDING' };
    },
    readWebhook(webhook) {
      const { type, data } = verifiedEvent(webhook, settings.webhookSecret);
      if (!checkoutEvent.test(type)) return undefined;
      return textAt(valueAt(data.object, 'metadata'), 'reference');
    },
  };
}
