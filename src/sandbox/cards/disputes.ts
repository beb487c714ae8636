import { addDays } from '#renderer/engine/calendar.ts';
import { bankDayOf, diarise, takeDue } from '../diary.ts';
import { newId, type Step } from '../simulation.ts';
import { objectsOf, raiseEvent, type Dispute } from './objects.ts';
import { existing } from './parameters.ts';

const daysUntilDisputed = 7;

export function planDispute(step: Step, id: string): Promise<void> {
  return diarise(step, 'stripe', { id, day: addDays(bankDayOf(step), daysUntilDisputed) });
}

/** Takes back the card payments whose holders have by now complained to their banks. */
export async function openDisputesDue(step: Step): Promise<void> {
  const intents = objectsOf(step.db, 'pi');
  for (const id of await takeDue(step, 'stripe')) {
    const intent = existing(await intents.get(id), id);
    const dispute: Dispute = {
      id: newId('dp_'),
      object: 'dispute',
      status: 'needs_response',
      amount: intent.amount_received,
      payment_intent: id,
    };
    await intents.put(id, { ...intent, sandbox: { ...intent.sandbox, dispute } });
    raiseEvent(step, 'charge.dispute.created', dispute);
  }
}

export async function listDisputes({ db }: Step, paymentId: string): Promise<object> {
  const { dispute } = existing(await objectsOf(db, 'pi').get(paymentId), paymentId).sandbox;
  return { object: 'list', data: dispute ? [dispute] : [], has_more: false };
}
