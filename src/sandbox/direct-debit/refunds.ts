import { valueAt } from '#renderer/engine/data.ts';
import { newId, type Step } from '../simulation.ts';
import { isCollected } from './payments.ts';
import { badField, badState, badUsage, optionalText, requiredText } from './refusals.ts';
import { announce, resourcesOf, type Refund } from './resources.ts';

/** It is paid at once, where a real one takes a few working days. */
export async function createRefund(step: Step, fields: unknown): Promise<Refund> {
  const payments = resourcesOf(step.db, 'payments');
  const payment = await payments.get(requiredText(fields, 'links.payment'));
  if (!payment) throw badUsage(400, 'link_not_found', 'There is no such payment');
  if (!isCollected(payment)) {
    throw badState('refund_payment_invalid_state', 'The payment has not been collected');
  }
  const amount = Number(valueAt(fields, ['amount']));
  const total = payment.amount_refunded + amount;
  if (!Number.isInteger(amount) || amount < 1 || total > payment.amount) {
    throw badField('amount', 'must be a whole number, and no more than is left to refund');
  }
  if (Number(valueAt(fields, ['total_amount_confirmation'])) !== total) {
    throw badState('total_amount_confirmation_invalid', 'It is not the total of the refunds');
  }
  await payments.put(payment.id, { ...payment, amount_refunded: total });
  const refund: Refund = {
    id: newId('RF'),
    status: 'paid',
    amount,
    metadata: { reference: optionalText(fields, 'metadata.reference') },
    links: { payment: payment.id },
  };
  await announce(step, 'refunds', refund, { status: 'paid', cause: 'refund_paid' });
  return refund;
}
