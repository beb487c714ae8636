import { addDays } from '#foundation/calendar.ts';
import type { SandboxDisputeOutcome } from '#schemas/generated/api.ts';
import { found, invalidField } from '#server/platform/index.ts';
import { bankDayOf, diarise, takeDue } from '../diary.ts';
import { newId, type Step } from '../simulation.ts';
import { objectsOf, pageOf, raiseEvent, type Dispute, type PaymentIntent } from './objects.ts';
import { existing, required } from './parameters.ts';

const daysUntilDisputed = 7;

export function withdrawnFrom({ sandbox: { dispute } }: PaymentIntent): number {
  return dispute && dispute.status !== 'won' ? dispute.amount : 0;
}

export function planDispute(step: Step, id: string): Promise<void> {
  return diarise(step, 'stripe', { id, day: addDays(bankDayOf(step), daysUntilDisputed) });
}

async function saveDispute(step: Step, intent: PaymentIntent, dispute: Dispute): Promise<void> {
  const sandbox = { ...intent.sandbox, dispute };
  await objectsOf(step.db, 'pi').put(intent.id, { ...intent, sandbox });
  const isOpen = dispute.status === 'needs_response';
  raiseEvent(step, isOpen ? 'charge.dispute.created' : 'charge.dispute.closed', dispute);
}

/** A payment is disputed once at most. The money is withdrawn at once. */
export async function openDispute(step: Step, id: string, part?: number): Promise<void> {
  const intent = found(await objectsOf(step.db, 'pi').get(id), 'card payment');
  if (intent.sandbox.dispute) return;
  const amount = part ?? intent.amount;
  if (amount > intent.amount_received)
    throw invalidField('amount', 'too-large', 'That is more than was taken.');
  await saveDispute(step, intent, {
    id: newId('dp_'),
    object: 'dispute',
    status: 'needs_response',
    amount,
    payment_intent: id,
  });
}

export async function closeDispute(
  step: Step,
  id: string,
  status: SandboxDisputeOutcome['outcome'],
): Promise<void> {
  const intent = found(await objectsOf(step.db, 'pi').get(id), 'card payment');
  await saveDispute(step, intent, { ...found(intent.sandbox.dispute, 'dispute'), status });
}

/** Takes back the card payments whose holders have by now complained to their banks. */
export async function openDisputesDue(step: Step): Promise<void> {
  for (const id of await takeDue(step, 'stripe')) await openDispute(step, id);
}

export async function listDisputes({ db }: Step, query: URLSearchParams): Promise<object> {
  const id = required(query, 'payment_intent');
  const { dispute } = existing(await objectsOf(db, 'pi').get(id), id).sandbox;
  return pageOf(dispute ? [dispute] : [], query);
}
