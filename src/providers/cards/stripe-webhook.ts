import type Stripe from 'stripe';
import { textAt, valueAt } from '../read-reply.ts';
import { InvalidSignature, type RawWebhook } from '../webhook.ts';
import type { CardEvent } from './card-provider.ts';
import { stripeSdk } from './stripe-client.ts';

/** For each family of events, what it concerns and where that thing's id is. */
const subjects: [RegExp, CardEvent['resource'], (object: unknown) => string | undefined][] = [
  [
    /^(checkout\.session|payment_intent|setup_intent)\./,
    'checkout',
    (object) => textAt(valueAt(object, 'metadata'), 'reference'),
  ],
  [/^payment_intent\./, 'payment', (object) => textAt(object, 'id')],
  [/^charge\.dispute\./, 'payment', (object) => textAt(object, 'payment_intent')],
  [/^refund\./, 'refund', (object) => textAt(object, 'id')],
];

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

export function readCardEvents(webhook: RawWebhook, secret: string): CardEvent[] {
  const { type, data } = verifiedEvent(webhook, secret);
  return subjects.flatMap(([family, resource, idOf]) => {
    const id = family.test(type) && idOf(data.object);
    return id ? [{ resource, id }] : [];
  });
}
