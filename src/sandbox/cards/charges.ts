// Charging a saved card without its holder.
import type Stripe from 'stripe';
import { takeMishap } from '../controls/mishaps.ts';
import { newId, type Step } from '../simulation.ts';
import { planDispute } from './disputes.ts';
import { objectsOf, pageOf, raiseEvent, type PaymentIntent } from './objects.ts';
import {
  allowOnly,
  badParameter,
  chargeable,
  required,
  valuesUnder,
  wholeNumber,
  type Names,
} from './parameters.ts';
import { testCards, type TestCard } from './samples.ts';

const chargeParameters: Names<Stripe.PaymentIntentCreateParams> = [
  'allowed_payment_method_types',
  'amount',
  'confirm',
  'currency',
  'customer',
  'description',
  'metadata',
  'off_session',
  'payment_method',
  'statement_descriptor_suffix',
];

export function declineOf(card: TestCard | undefined): string | undefined {
  return card?.challenge === 'always' ? 'authentication_required' : card?.decline;
}

/** A decline is an answer and not a refusal, because the failed payment is kept and replayed. */
export async function recordCharge(step: Step, intent: PaymentIntent): Promise<object> {
  const { last_payment_error: error } = intent;
  await objectsOf(step.db, 'pi').put(intent.id, intent);
  raiseEvent(step, error ? 'payment_intent.payment_failed' : 'payment_intent.succeeded', intent);
  if (!error) return intent;
  const { sandbox: _sandbox, ...payment_intent } = intent;
  return { error: { ...error, code: 'card_declined', payment_intent } };
}

export async function chargeSavedCard(step: Step, form: URLSearchParams): Promise<object> {
  allowOnly<Stripe.PaymentIntentCreateParams>(form, chargeParameters);
  const amount = chargeable(wholeNumber(form, 'amount'), 'amount');
  const method = await objectsOf(step.db, 'pm').get(required(form, 'payment_method'));
  if (!method || method.customer !== required(form, 'customer')) {
    throw badParameter('payment_method', 'resource_missing', 'The customer has no such card.');
  }
  const card = testCards.find(({ value }) => value === method.sandbox.number);
  const mishap = await takeMishap(step.db, method.id);
  const decline = mishap === 'fail' ? 'insufficient_funds' : declineOf(card);
  const intent: PaymentIntent = {
    id: newId('pi_'),
    object: 'payment_intent',
    status: decline ? 'requires_payment_method' : 'succeeded',
    amount,
    amount_received: decline ? 0 : amount,
    currency: required(form, 'currency'),
    customer: method.customer,
    payment_method: decline ? null : method.id,
    last_payment_error: decline ? { type: 'card_error', decline_code: decline } : null,
    metadata: valuesUnder(form, 'metadata'),
    sandbox: { refunded: 0 },
  };
  const answer = await recordCharge(step, intent);
  if (!decline && (mishap === 'chargeBack' || card?.disputed)) await planDispute(step, intent.id);
  return answer;
}

export async function listCharges({ db }: Step, query: URLSearchParams): Promise<object> {
  allowOnly<Stripe.PaymentIntentListParams>(query, ['customer', 'limit', 'starting_after']);
  const id = required(query, 'customer');
  const intents = await objectsOf(db, 'pi').list();
  return pageOf(
    intents.filter(({ customer }) => customer === id),
    query,
  );
}
