// What the payer's bank does in the days after a mandate or a payment is made.
import { addWorkingDays } from '#domain/calendar/working-days.ts';
import type { LocalDate } from '#foundation/calendar.ts';
import { found } from '#server/platform/index.ts';
import { bankDayOf, diarise, takeDue } from '../diary.ts';
import type { Step } from '../simulation.ts';
import { announce, resourcesOf, type Mandate, type Payment } from './resources.ts';
import { fateOf, submitted, type Fate, type MandateTurn, type PaymentTurn } from './samples.ts';

export async function fateOfMandate({ db }: Step, { links }: Mandate): Promise<Fate> {
  const customer = await resourcesOf(db, 'customers').get(links.customer);
  return fateOf(found(customer, 'customer').given_name);
}

const turnsLeftIn = ({ db }: Step) => resourcesOf(db, 'turns');

const dayOf = (payment: Payment, turn: PaymentTurn): LocalDate =>
  addWorkingDays(payment.charge_date, turn.daysAfterCharge);

/** Sets what is still to happen to a payment. */
export async function planTurns(step: Step, payment: Payment, turns: PaymentTurn[]): Promise<void> {
  await turnsLeftIn(step).put(payment.id, turns);
  const [next] = turns;
  if (next) await diarise(step, 'goCardless', { id: payment.id, day: dayOf(payment, next) });
}

/** `count` says how many of the turns that are left to take now. */
async function takeTurns(
  step: Step,
  id: string,
  count: (turns: PaymentTurn[], payment: Payment) => number,
): Promise<void> {
  const payment = found(await resourcesOf(step.db, 'payments').get(id), 'Direct Debit payment');
  const turns = (await turnsLeftIn(step).get(id)) ?? [];
  const taken = turns.slice(0, count(turns, payment));
  for (const turn of taken) {
    await announce(step, 'payments', { ...payment, status: turn.status }, turn);
  }
  if (taken.length > 0) await planTurns(step, payment, turns.slice(taken.length));
}

export async function cancelUnsubmitted(
  step: Step,
  payment: Payment,
  cause: string,
): Promise<Payment> {
  const cancelled: Payment = { ...payment, status: 'cancelled' };
  await announce(step, 'payments', cancelled, { status: 'cancelled', cause });
  await planTurns(step, payment, []);
  return cancelled;
}

/** A mandate that ends takes with it the payments that have not yet gone to the bank. */
async function turnMandate(step: Step, mandate: Mandate, turn: MandateTurn): Promise<void> {
  await announce(step, 'mandates', { ...mandate, status: turn.status }, turn);
  if (turn.status === 'active') return;
  for (const payment of await resourcesOf(step.db, 'payments').list()) {
    if (payment.links.mandate !== mandate.id || payment.status !== 'pending_submission') continue;
    await cancelUnsubmitted(step, payment, turn.cause);
  }
}

async function answerMandate(step: Step, id: string): Promise<void> {
  const mandate = found(await resourcesOf(step.db, 'mandates').get(id), 'mandate');
  if (mandate.status !== 'pending_submission') return;
  await turnMandate(step, mandate, (await fateOfMandate(step, mandate)).mandate);
}

export async function cancelMandateAtBank(step: Step, id: string): Promise<void> {
  const mandate = found(await resourcesOf(step.db, 'mandates').get(id), 'mandate');
  if (!['pending_submission', 'active'].includes(mandate.status)) return;
  await turnMandate(step, mandate, { status: 'cancelled', cause: 'mandate_cancelled' });
}

export async function reinstateMandate(step: Step, id: string): Promise<void> {
  const mandate = found(await resourcesOf(step.db, 'mandates').get(id), 'mandate');
  if (mandate.status !== 'cancelled' && mandate.status !== 'expired') return;
  const event = { status: 'reinstated', cause: 'mandate_reinstated' };
  await announce(step, 'mandates', { ...mandate, status: 'active' }, event);
}

/** Moves the mandates and payments whose day has come. */
export async function settleDebitsDue(step: Step): Promise<void> {
  const today = bankDayOf(step);
  const due = await takeDue(step, 'goCardless');
  const isMandate = (id: string): boolean => id.startsWith('MD');
  for (const id of due.filter(isMandate)) await answerMandate(step, id);
  for (const id of due.filter((each) => !isMandate(each))) {
    await takeTurns(
      step,
      id,
      (turns, payment) => turns.filter((turn) => dayOf(payment, turn) <= today).length,
    );
  }
}

/** Moves one payment and its mandate, or else every one, on to its next outcome, whatever the day. */
export async function advanceDebits(step: Step, paymentId?: string): Promise<void> {
  const payments = resourcesOf(step.db, 'payments');
  const isAll = paymentId === undefined;
  const chosen = isAll
    ? await payments.list()
    : [found(await payments.get(paymentId), 'Direct Debit payment')];
  const mandateIds = isAll
    ? (await resourcesOf(step.db, 'mandates').list()).map(({ id }) => id)
    : chosen.map(({ links }) => links.mandate);
  for (const id of mandateIds) await answerMandate(step, id);
  for (const { id } of chosen) {
    await takeTurns(step, id, ([next]) => (next?.status === submitted.status ? 2 : 1));
  }
}
