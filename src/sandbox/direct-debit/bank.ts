// What the payer's bank does in the days after a mandate or a payment is made.
import { found } from '#server/http/problem.ts';
import type { Step } from '../simulation.ts';
import { announce, resourcesOf, type Mandate, type Payment } from './resources.ts';
import { fateOf, type Fate, type Turn } from './samples.ts';

const submitted: Turn = { status: 'submitted', cause: 'payment_submitted' };

async function fateOfMandate({ db }: Step, { links }: Mandate): Promise<Fate> {
  const customer = await resourcesOf(db, 'customers').get(links.customer);
  return fateOf(found(customer, 'customer').given_name);
}

/** The bank's first answer, with the submission before it, or else whatever comes next. */
function nextTurns({ status }: Payment, turns: readonly Turn[]): Turn[] {
  const reached = turns.findIndex((turn) => turn.status === status);
  const next = turns.slice(reached + 1, reached + 2);
  return reached < 0 && next[0]?.status !== 'cancelled' ? [submitted, ...next] : next;
}

async function advanceMandate(step: Step, mandate: Mandate, payments: Payment[]): Promise<void> {
  const fate = await fateOfMandate(step, mandate);
  if (mandate.status !== fate.mandate.status) {
    await announce(step, 'mandates', { ...mandate, status: fate.mandate.status }, fate.mandate);
  }
  for (const payment of payments.filter(({ links }) => links.mandate === mandate.id)) {
    for (const turn of nextTurns(payment, fate.payment)) {
      await announce(step, 'payments', { ...payment, status: turn.status }, turn);
    }
  }
}

/** Moves one payment and its mandate, or else every one, on to its next outcome. */
export async function advanceDebits(step: Step, paymentId?: string): Promise<void> {
  const payments = resourcesOf(step.db, 'payments');
  const mandates = resourcesOf(step.db, 'mandates');
  if (paymentId !== undefined) {
    const payment = found(await payments.get(paymentId), 'Direct Debit payment');
    const mandate = found(await mandates.get(payment.links.mandate), 'mandate');
    return advanceMandate(step, mandate, [payment]);
  }
  const all = await payments.list();
  for (const mandate of await mandates.list()) await advanceMandate(step, mandate, all);
}
