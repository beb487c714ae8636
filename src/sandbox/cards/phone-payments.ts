// A payment that is made first, and then confirmed with a card from a token.
import type Stripe from 'stripe';
import { newId, type Step } from '../simulation.ts';
import { declineOf, recordCharge } from './charges.ts';
import { planDispute } from './disputes.ts';
import { objectsOf, secondsAt, type PaymentIntent, type PaymentMethod } from './objects.ts';
import {
  allowOnly,
  badParameter,
  chargeable,
  existing,
  required,
  valuesUnder,
  wholeNumber,
  type Names,
} from './parameters.ts';
import { testCards, type TestCard } from './samples.ts';

const intentParameters: Names<Stripe.PaymentIntentCreateParams> = [
  'allowed_payment_method_types',
  'amount',
  'currency',
  'customer',
  'description',
  'metadata',
  'setup_future_usage',
  'statement_descriptor_suffix',
];

export async function issueToken({ db, now }: Step, { value }: TestCard): Promise<string> {
  const id = newId('tok_');
  const created = secondsAt(now);
  await objectsOf(db, 'tok').put(id, {
    id,
    object: 'token',
    created,
    used: false,
    sandbox: { number: value },
  });
  return id;
}

export async function createCustomer({ db }: Step, form: URLSearchParams): Promise<object> {
  allowOnly<Stripe.CustomerCreateParams>(form, ['email']);
  const customer = { id: newId('cus_'), object: 'customer' as const, email: form.get('email') };
  await objectsOf(db, 'cus').put(customer.id, customer);
  return customer;
}

export async function createIntent({ db }: Step, form: URLSearchParams): Promise<object> {
  allowOnly<Stripe.PaymentIntentCreateParams>(form, intentParameters);
  const intent: PaymentIntent = {
    id: newId('pi_'),
    object: 'payment_intent',
    status: 'requires_payment_method',
    amount: chargeable(wholeNumber(form, 'amount'), 'amount'),
    amount_received: 0,
    currency: required(form, 'currency'),
    customer: form.get('customer'),
    payment_method: null,
    last_payment_error: null,
    metadata: valuesUnder(form, 'metadata'),
    sandbox: { refunded: 0 },
  };
  await objectsOf(db, 'pi').put(intent.id, intent);
  return intent;
}

export async function createMethod({ db }: Step, form: URLSearchParams): Promise<object> {
  allowOnly<Stripe.PaymentMethodCreateParams>(form, ['type', 'card', 'billing_details']);
  const id = required(form, 'card[token]');
  const token = existing(await objectsOf(db, 'tok').get(id), id);
  if (token.used) throw badParameter('card[token]', 'token_already_used', 'A token works once.');
  await objectsOf(db, 'tok').put(id, { ...token, used: true });
  const method: PaymentMethod = {
    id: newId('pm_'),
    object: 'payment_method',
    type: 'card',
    customer: null,
    card: { brand: 'visa', last4: token.sandbox.number.slice(-4) },
    sandbox: token.sandbox,
  };
  await objectsOf(db, 'pm').put(method.id, method);
  return method;
}

async function unpaidIntent({ db }: Step, id: string): Promise<PaymentIntent> {
  const intent = existing(await objectsOf(db, 'pi').get(id), id);
  if (intent.status === 'requires_payment_method') return intent;
  throw badParameter(
    'intent',
    'payment_intent_unexpected_state',
    `Its status is ${intent.status}.`,
  );
}

export async function confirmIntent(
  step: Step,
  form: URLSearchParams,
  id: string,
): Promise<object> {
  allowOnly<Stripe.PaymentIntentConfirmParams>(form, [
    'payment_method',
    'payment_method_options',
    'expand',
  ]);
  required(form, 'payment_method_options[card][moto]');
  const intent = await unpaidIntent(step, id);
  const methods = objectsOf(step.db, 'pm');
  const methodId = required(form, 'payment_method');
  const method = existing(await methods.get(methodId), methodId);
  const card = testCards.find(({ value }) => value === method.sandbox.number);
  const decline = declineOf(card);
  if (decline) {
    return recordCharge(step, {
      ...intent,
      last_payment_error: { type: 'card_error', decline_code: decline },
    });
  }
  await methods.put(methodId, { ...method, customer: intent.customer });
  if (card?.disputed) await planDispute(step, id);
  return recordCharge(step, {
    ...intent,
    status: 'succeeded',
    amount_received: intent.amount,
    payment_method: methodId,
    last_payment_error: null,
  });
}

export async function cancelIntent(step: Step, id: string): Promise<object> {
  const intent: PaymentIntent = { ...(await unpaidIntent(step, id)), status: 'canceled' };
  await objectsOf(step.db, 'pi').put(id, intent);
  return intent;
}
