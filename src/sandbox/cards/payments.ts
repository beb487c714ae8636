import type { SandboxPayment } from '#schemas/generated/api.ts';
import type { Database } from '#server/platform/index.ts';
import { newId, type Step } from '../simulation.ts';
import { planDispute, withdrawnFrom } from './disputes.ts';
import { objectsOf, raiseEvent, type Intent, type PaymentIntent, type Session } from './objects.ts';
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

export async function listCardPayments(db: Database): Promise<SandboxPayment[]> {
  const intents = await objectsOf(db, 'pi').list();
  return intents
    .filter(({ status }) => status === 'succeeded')
    .map((intent) => ({
      provider: 'stripe',
      paymentId: intent.id,
      reference: intent.metadata.reference,
      status: withdrawnFrom(intent) > 0 ? 'disputed' : intent.status,
      amount: intent.amount,
      taken: intent.amount_received - withdrawnFrom(intent),
      refunded: intent.sandbox.refunded,
    }));
}
