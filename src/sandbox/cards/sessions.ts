import type Stripe from 'stripe';
import { newId, type Step } from '../simulation.ts';
import { objectsOf, raiseEvent, secondsAt, type Session } from './objects.ts';
import {
  allowOnly,
  chargeable,
  existing,
  required,
  StripeRefusal,
  valuesUnder,
  webAddress,
  wholeNumber,
  type Names,
} from './parameters.ts';

export const cardPagePath = '/card';

const lifeSeconds = 24 * 60 * 60;
const price = 'line_items[0][price_data]';

const sessionParameters: Names<Stripe.Checkout.SessionCreateParams> = [
  'allowed_payment_method_types',
  'cancel_url',
  'client_reference_id',
  'currency',
  'customer_creation',
  'customer_email',
  'line_items',
  'metadata',
  'mode',
  'payment_intent_data',
  'setup_intent_data',
  'success_url',
];

function amountOf(form: URLSearchParams): number {
  const amount =
    wholeNumber(form, `${price}[unit_amount]`) * wholeNumber(form, 'line_items[0][quantity]');
  return chargeable(amount, 'line_items');
}

export async function createSession({ db, now }: Step, form: URLSearchParams): Promise<Session> {
  allowOnly<Stripe.Checkout.SessionCreateParams>(form, sessionParameters);
  const mode = required(form, 'mode');
  if (mode !== 'payment' && mode !== 'setup') {
    throw new StripeRefusal(400, 'Invalid mode: must be payment or setup', { param: 'mode' });
  }
  const isPayment = mode === 'payment';
  const id = newId('cs_test_');
  const successUrl = webAddress(form, 'success_url');
  const session: Session = {
    id,
    object: 'checkout.session',
    mode,
    status: 'open',
    payment_status: isPayment ? 'unpaid' : 'no_payment_required',
    amount_total: isPayment ? amountOf(form) : null,
    currency: required(form, isPayment ? `${price}[currency]` : 'currency'),
    client_reference_id: form.get('client_reference_id'),
    customer: null,
    customer_creation: form.get('customer_creation'),
    customer_email: form.get('customer_email'),
    payment_intent: null,
    setup_intent: null,
    metadata: valuesUnder(form, 'metadata'),
    success_url: successUrl,
    cancel_url: form.has('cancel_url') ? webAddress(form, 'cancel_url') : null,
    // The API is called over loopback, which the customer's browser may not be able to reach.
    url: new URL(`/sandbox${cardPagePath}/${id}`, successUrl).href,
    expires_at: secondsAt(now) + lifeSeconds,
    sandbox: {
      name: isPayment ? required(form, `${price}[product_data][name]`) : undefined,
      description: form.get(`${price}[product_data][description]`) ?? undefined,
      keepsCard: !isPayment || form.has('payment_intent_data[setup_future_usage]'),
      intentMetadata: valuesUnder(form, `${mode}_intent_data[metadata]`),
    },
  };
  await objectsOf(db, 'cs').put(id, session);
  return session;
}

async function markExpired(step: Step, session: Session): Promise<Session> {
  const expired: Session = { ...session, status: 'expired', url: null };
  await objectsOf(step.db, 'cs').put(session.id, expired);
  raiseEvent(step, 'checkout.session.expired', expired);
  return expired;
}

/** A session whose time has run out expires when it is next looked at. */
export async function findSession(step: Step, id: string): Promise<Session | undefined> {
  const session = await objectsOf(step.db, 'cs').get(id);
  const isOverdue = session?.status === 'open' && session.expires_at <= secondsAt(step.now);
  return isOverdue ? markExpired(step, session) : session;
}

export async function expireSession(step: Step, id: string): Promise<Session> {
  const session = existing(await objectsOf(step.db, 'cs').get(id), id);
  if (session.status === 'open') return markExpired(step, session);
  throw new StripeRefusal(400, `Only an open session can be expired. It is ${session.status}.`);
}
