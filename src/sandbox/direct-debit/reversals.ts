// What can happen to a debit after its first outcome.
import type { SandboxDisputeOutcome } from '#schemas/generated/api.ts';
import { ApiProblem, found } from '#server/platform/index.ts';
import { takeMishap } from '../controls/mishaps.ts';
import type { Step } from '../simulation.ts';
import { planTurns } from './bank.ts';
import { nextChargeDate } from './mandates.ts';
import { announce, resourcesOf, type Payment } from './resources.ts';
import { mishapTurns, submitted, success } from './samples.ts';

async function paymentIn(
  { db }: Step,
  id: string,
  ...statuses: Payment['status'][]
): Promise<Payment> {
  const payment = found(await resourcesOf(db, 'payments').get(id), 'Direct Debit payment');
  if (statuses.includes(payment.status)) return payment;
  throw new ApiProblem(409, 'wrong-status', `The payment is ${payment.status}.`);
}

export async function chargeBack(step: Step, id: string): Promise<void> {
  const payment = await paymentIn(step, id, 'confirmed', 'paid_out');
  const event = { status: 'charged_back', cause: 'authorisation_disputed' } as const;
  await announce(step, 'payments', { ...payment, status: event.status }, event);
  await planTurns(step, payment, []);
}

export async function closeChargeback(
  step: Step,
  id: string,
  outcome: SandboxDisputeOutcome['outcome'],
): Promise<void> {
  const payment = await paymentIn(step, id, 'charged_back');
  if (outcome === 'lost') {
    const event = { status: 'chargeback_settled', cause: 'chargeback_settled' };
    return announce(step, 'payments', payment, event);
  }
  const event = { status: 'chargeback_cancelled', cause: 'payment_confirmed' };
  return announce(step, 'payments', { ...payment, status: 'paid_out' }, event);
}

/** As from the dashboard. It succeeds, unless a mishap is planned for its mandate. */
export async function retryPayment(step: Step, id: string): Promise<void> {
  const failed = await paymentIn(step, id, 'failed');
  const mandate = found(
    await resourcesOf(step.db, 'mandates').get(failed.links.mandate),
    'mandate',
  );
  const day = nextChargeDate(step, mandate);
  if (!day) throw new ApiProblem(409, 'wrong-status', `The mandate is ${mandate.status}.`);
  const payment: Payment = { ...failed, status: 'pending_submission', charge_date: day };
  const event = { status: 'resubmission_requested', cause: 'payment_retried' };
  await announce(step, 'payments', payment, event);
  const mishap = await takeMishap(step.db, mandate.id);
  await planTurns(step, payment, [submitted, ...(mishap ? mishapTurns[mishap] : success.payment)]);
}
