import type { SandboxPayment } from '#schemas/generated/api.ts';
import type { Database } from '#server/db/database.ts';
import { newId, type Step } from '../simulation.ts';
import { planDispute } from './disputes.ts';
import { objectsOf, raiseEvent, type Intent, type PaymentIntent, type Session } from './objects.ts';
import {
  allowOnly,
  badParameter,
  existing,
  required,
  valuesUnder,
  wholeNumber,
} from './parameters.ts';
import type { TestCard } from './samples.ts';

/** A session has one PaymentIntent, however many cards are tried on it. */
function unpaidIntent(session: Session): PaymentIntent {
  return {
    id: session.payment_intent ?? newId('pi_'),
    object: 'payment_intent',
    status: 'requires_payment_method',
    amount: session.amount_total ?? 0,
    amount_received: 0,
    currency: session.currency,
    customer: null,
    payment_method: null,
    last_payment_error: null,
    metadata: session.sandbox.intentMetadata,
    sandbox: { refunded: 0 },
  };
}

export async function declineSession(step: Step, session: Session, code: string): Promise<void> {
  if (session.mode === 'setup') return;
  const intent: PaymentIntent = {
    ...unpaidIntent(session),
    last_payment_error: { type: 'card_error', decline_code: code },
  };
  await objectsOf(step.db, 'pi').put(intent.id, intent);
  await objectsOf(step.db, 'cs').put(session.id, { ...session, payment_intent: intent.id });
  raiseEvent(step, 'payment_intent.payment_failed', intent);
}

async function acceptCard(
  db: Database,
  session: Session,
  { value }: TestCard,
): Promise<Omit<Intent, 'id'>> {
  const customer = session.customer_creation === 'always' ? newId('cus_') : null;
  if (customer) {
    const email = session.customer_email;
    await objectsOf(db, 'cus').put(customer, { id: customer, object: 'customer', email });
  }
  const id = newId('pm_');
  await objectsOf(db, 'pm').put(id, {
    id,
    object: 'payment_method',
    type: 'card',
    customer: session.sandbox.keepsCard ? customer : null,
    card: { brand: 'visa', last4: value.slice(-4) },
    sandbox: { number: value },
  });
  const metadata = session.sandbox.intentMetadata;
  return { status: 'succeeded', customer, payment_method: id, metadata };
}

export async function completeSession(step: Step, open: Session, card: TestCard): Promise<void> {
  const { db } = step;
  const accepted = await acceptCard(db, open, card);
  let session: Session = { ...open, status: 'complete', url: null, customer: accepted.customer };
  if (open.mode === 'payment') {
    const unpaid = unpaidIntent(open);
    const intent = { ...unpaid, ...accepted, amount_received: unpaid.amount };
    await objectsOf(db, 'pi').put(intent.id, intent);
    raiseEvent(step, 'payment_intent.succeeded', intent);
    if (card.disputed) await planDispute(step, intent.id);
    session = { ...session, payment_status: 'paid', payment_intent: intent.id };
  } else {
    const intent = { ...accepted, id: newId('seti_'), object: 'setup_intent' as const };
    await objectsOf(db, 'seti').put(intent.id, intent);
    raiseEvent(step, 'setup_intent.succeeded', intent);
    session = { ...session, setup_intent: intent.id };
  }
  await objectsOf(db, 'cs').put(session.id, session);
  raiseEvent(step, 'checkout.session.completed', session);
}

export async function createRefund(step: Step, form: URLSearchParams): Promise<object> {
  allowOnly(form, ['payment_intent', 'amount', 'metadata']);
  const intents = objectsOf(step.db, 'pi');
  const id = required(form, 'payment_intent');
  const intent = existing(await intents.get(id), id);
  const { refunded, dispute } = intent.sandbox;
  if (dispute) throw badParameter('payment_intent', 'charge_disputed', 'It has been charged back.');
  const left = intent.amount_received - refunded;
  if (left === 0) {
    throw badParameter('payment_intent', 'charge_already_refunded', 'Nothing is left to refund.');
  }
  const amount = form.has('amount') ? wholeNumber(form, 'amount') : left;
  if (amount > left) {
    throw badParameter('amount', 'amount_too_large', `Only ${left} is left to refund.`);
  }
  await intents.put(id, { ...intent, sandbox: { refunded: refunded + amount } });
  const refund = {
    id: newId('re_'),
    object: 'refund' as const,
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

export async function listCardPayments(db: Database): Promise<SandboxPayment[]> {
  const intents = await objectsOf(db, 'pi').list();
  return intents
    .filter(({ status }) => status === 'succeeded')
    .map((intent) => ({
      provider: 'stripe',
      paymentId: intent.id,
      reference: intent.metadata.reference,
      status: intent.sandbox.dispute ? 'disputed' : intent.status,
      amount: intent.amount,
      taken: intent.sandbox.dispute ? 0 : intent.amount_received,
      refunded: intent.sandbox.refunded,
    }));
}
