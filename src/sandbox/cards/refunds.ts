import type Stripe from 'stripe';
import { newId, type Step } from '../simulation.ts';
import { withdrawnFrom } from './disputes.ts';
import { objectsOf, pageOf, raiseEvent, type Refund } from './objects.ts';
import {
  allowOnly,
  badParameter,
  existing,
  required,
  valuesUnder,
  wholeNumber,
} from './parameters.ts';

export async function createRefund(step: Step, form: URLSearchParams): Promise<object> {
  allowOnly<Stripe.RefundCreateParams>(form, ['payment_intent', 'amount', 'metadata']);
  const intents = objectsOf(step.db, 'pi');
  const id = required(form, 'payment_intent');
  const intent = existing(await intents.get(id), id);
  const { refunded, dispute } = intent.sandbox;
  const kept = intent.amount_received - withdrawnFrom(intent);
  if (dispute?.status === 'needs_response' || (dispute && kept <= refunded))
    throw badParameter('payment_intent', 'charge_disputed', 'It has been charged back.');
  const left = kept - refunded;
  if (left === 0) {
    throw badParameter('payment_intent', 'charge_already_refunded', 'Nothing is left to refund.');
  }
  const amount = form.has('amount') ? wholeNumber(form, 'amount') : left;
  if (amount > left) {
    throw badParameter('amount', 'amount_too_large', `Only ${left} is left to refund.`);
  }
  await intents.put(id, { ...intent, sandbox: { dispute, refunded: refunded + amount } });
  const refund: Refund = {
    id: newId('re_'),
    object: 'refund',
    status: 'succeeded',
    amount,
    currency: intent.currency,
    payment_intent: id,
    metadata: valuesUnder(form, 'metadata'),
  };
  await objectsOf(step.db, 're').put(refund.id, refund);
  raiseEvent(step, 'refund.created', refund);
  return refund;
}

export async function listRefunds({ db }: Step, query: URLSearchParams): Promise<object> {
  allowOnly<Stripe.RefundListParams>(query, ['payment_intent', 'limit', 'starting_after']);
  const id = required(query, 'payment_intent');
  const refunds = await objectsOf(db, 're').list();
  return pageOf(
    refunds.filter(({ payment_intent }) => payment_intent === id),
    query,
  );
}
