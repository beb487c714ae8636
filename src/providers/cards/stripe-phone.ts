// A checkout by phone is a bare PaymentIntent. It is made first and confirmed afterwards, so that
// its id is stored before any money can move.
import type Stripe from 'stripe';
import type { CardCheckout, CardProvider, CheckoutRequest, PhoneCard } from './card-provider.ts';
import { stripeSdk } from './stripe-client.ts';
import { declinedIntent } from './stripe-payment.ts';
import { descriptorSuffix, moneyTaken, savedCard } from './stripe-session.ts';

const expand = ['payment_method'];

export const isByPhone = (sessionId: string): boolean => sessionId.startsWith('pi_');

function describeIntent(intent: Stripe.PaymentIntent): CardCheckout {
  const { id: sessionId, status, last_payment_error: error } = intent;
  if (status === 'canceled') return { sessionId, status: 'expired' };
  if (status === 'succeeded') {
    return { sessionId, status: 'complete', payment: moneyTaken(intent), card: savedCard(intent) };
  }
  const declineCode =
    status === 'requires_action' ? 'authentication_required' : (error?.decline_code ?? error?.code);
  return { sessionId, status: 'open', declineCode };
}

export async function openIntent(stripe: Stripe, request: CheckoutRequest): Promise<CardCheckout> {
  const { reference, charge, email } = request;
  if (!charge) throw new Error('A card cannot be saved by phone without a payment.');
  const customer = request.saveCard
    ? await stripe.customers.create({ email }, { idempotencyKey: `customer-${reference}` })
    : undefined;
  const intent = await stripe.paymentIntents.create(
    {
      amount: charge.amount,
      currency: request.currency.toLowerCase(),
      description: `${charge.name} ${charge.description}`.trim(),
      statement_descriptor_suffix: descriptorSuffix(charge.statementDescriptor),
      allowed_payment_method_types: ['card'],
      metadata: { reference },
      ...(customer && { customer: customer.id, setup_future_usage: 'off_session' }),
    },
    { idempotencyKey: `checkout-${reference}` },
  );
  return describeIntent(intent);
}

export async function readIntent(stripe: Stripe, id: string): Promise<CardCheckout> {
  return describeIntent(await stripe.paymentIntents.retrieve(id, { expand }));
}

export async function cancelIntent(stripe: Stripe, id: string): Promise<CardCheckout> {
  return describeIntent(await stripe.paymentIntents.cancel(id));
}

export async function readToken(stripe: Stripe, id: string): ReturnType<CardProvider['readToken']> {
  try {
    const { used, created } = await stripe.tokens.retrieve(id);
    return used ? undefined : { issuedAt: new Date(created * 1000) };
  } catch (error) {
    if (error instanceof stripeSdk().errors.StripeError && error.code === 'resource_missing') {
      return undefined;
    }
    throw error;
  }
}

export async function confirmIntent(
  stripe: Stripe,
  id: string,
  card: PhoneCard,
): Promise<CardCheckout> {
  const method = await stripe.paymentMethods.create(
    {
      type: 'card',
      card: { token: card.token },
      billing_details: { address: { postal_code: card.postalCode, country: card.country } },
    },
    { idempotencyKey: `method-${id}-${card.token}` },
  );
  const intent = await stripe.paymentIntents
    .confirm(
      id,
      { payment_method: method.id, payment_method_options: { card: { moto: true } }, expand },
      { idempotencyKey: `confirm-${id}-${card.token}` },
    )
    .catch(declinedIntent);
  return describeIntent(intent);
}
