// Between our checkout and Stripe's Checkout Session.
import type Stripe from 'stripe';
import { requiredText } from '../read-reply.ts';
import type { CardCheckout, CheckoutRequest, SavedCard } from './card-provider.ts';
import { provider } from './stripe-client.ts';

type SessionParameters = Stripe.Checkout.SessionCreateParams;

/** What a session must have expanded for `describeSession` to find its payment and its card. */
export const expand = ['payment_intent.payment_method', 'setup_intent.payment_method'];

/** A descriptor holds 22 Latin characters, of which the account's prefix may take 12. */
export function descriptorSuffix(text: string): string | undefined {
  const plain = text.normalize('NFKD').replace(/[^ -~]|[<>\\'"*]/g, '');
  return plain.trim().slice(0, 10).trim() || undefined;
}

export function sessionParameters(request: CheckoutRequest): SessionParameters {
  const { reference, charge, saveCard } = request;
  const currency = request.currency.toLowerCase();
  const metadata = { reference };
  const always: SessionParameters = {
    allowed_payment_method_types: ['card'],
    client_reference_id: reference,
    customer_email: request.email,
    success_url: request.successUrl,
    cancel_url: request.cancelUrl,
    metadata,
    // A card is kept only if the session has a Customer to attach it to.
    ...((saveCard || !charge) && { customer_creation: 'always' }),
  };
  if (!charge) return { ...always, mode: 'setup', currency, setup_intent_data: { metadata } };

  const product = { name: charge.name, description: charge.description || undefined };
  return {
    ...always,
    mode: 'payment',
    line_items: [
      { quantity: 1, price_data: { currency, unit_amount: charge.amount, product_data: product } },
    ],
    payment_intent_data: {
      metadata,
      statement_descriptor_suffix: descriptorSuffix(charge.statementDescriptor),
      ...(saveCard && { setup_future_usage: 'off_session' }),
    },
  };
}

function expanded<Thing extends object>(
  field: string | Thing | null | undefined,
): Thing | undefined {
  return field && typeof field === 'object' ? field : undefined;
}

export function savedCard(
  intent?: Stripe.PaymentIntent | Stripe.SetupIntent,
): SavedCard | undefined {
  const method = expanded(intent?.payment_method);
  if (intent?.status !== 'succeeded' || !method?.card || !method.customer) return undefined;
  return {
    customerId: typeof method.customer === 'string' ? method.customer : method.customer.id,
    paymentMethodId: method.id,
    brand: method.card.brand,
    last4: method.card.last4,
  };
}

export function moneyTaken(intent: Stripe.PaymentIntent): CardCheckout['payment'] {
  const { id, amount_received: amount, currency } = intent;
  return { paymentId: id, amount, currency: currency.toUpperCase() };
}

export function describeSession(session: Stripe.Checkout.Session): CardCheckout {
  const paid = session.payment_status === 'paid' ? expanded(session.payment_intent) : undefined;
  const card = savedCard(expanded(session.payment_intent) ?? expanded(session.setup_intent));
  const status = (['complete', 'expired'] as const).find((known) => known === session.status);
  return {
    sessionId: requiredText(provider, session, 'id'),
    status: status ?? 'open',
    ...(session.url && { url: session.url }),
    ...(paid && { payment: moneyTaken(paid) }),
    ...(card && { card }),
  };
}
