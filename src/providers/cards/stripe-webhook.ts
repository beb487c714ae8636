import { parseJson } from '../call-provider.ts';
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

function isSignedByStripe({ body, headers }: RawWebhook, secret: string): boolean {
  const { signature, DEFAULT_TOLERANCE } = stripeSdk().webhooks;
  const header = headers['stripe-signature'];
  if (typeof header !== 'string' || !signature) return false;
  try {
    return signature.verifyHeader(body, header, secret, DEFAULT_TOLERANCE);
  } catch (error) {
    if (error instanceof stripeSdk().errors.StripeSignatureVerificationError) return false;
    throw error;
  }
}

export function readCardEvents(webhook: RawWebhook, secret: string): CardEvent[] {
  if (!isSignedByStripe(webhook, secret))
    throw new InvalidSignature('The Stripe-Signature header is missing, wrong or too old.');
  const event = parseJson(webhook.body.toString());
  const object = valueAt(valueAt(event, 'data'), 'object');
  return subjects.flatMap(([family, resource, idOf]) => {
    const id = family.test(textAt(event, 'type') ?? '') && idOf(object);
    return id ? [{ resource, id }] : [];
  });
}
