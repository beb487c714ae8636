import { addDays } from '#foundation/calendar.ts';
import { valueAt } from '#foundation/data.ts';
import { takeOwnFault } from '../controls/faults.ts';
import { bankDayOf } from '../diary.ts';
import { newId, type Step } from '../simulation.ts';
import { isCollected } from './payments.ts';
import { allowOnly, badField, badState, badUsage, metadataOf, requiredText } from './refusals.ts';
import { announce, resourcesOf, type Refund } from './resources.ts';

const daysUntilRefundable = 7;

/** It is paid at once, where a real one takes a few working days. */
export async function createRefund(step: Step, fields: unknown): Promise<Refund> {
  allowOnly<'refunds'>(fields, ['amount', 'total_amount_confirmation', 'metadata', 'links']);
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
  if (bankDayOf(step) < addDays(payment.charge_date, daysUntilRefundable)) {
    // GoCardless documents this refusal but not its reason, so the adapter must not rely on ours.
    throw badState('refund_too_soon', 'A payment cannot be refunded within 7 days of its charge');
  }
  if (await takeOwnFault(step.db, 'goCardless')) {
    throw badState('available_refund_amount_insufficient', 'The balance is too low');
  }
  await payments.put(payment.id, { ...payment, amount_refunded: total });
  const refund: Refund = {
    id: newId('RF'),
    status: 'paid',
    amount,
    metadata: metadataOf(fields),
    links: { payment: payment.id },
  };
  await announce(step, 'refunds', refund, { status: 'paid', cause: 'refund_paid' });
  return refund;
}

/** Newest first, on one page. */
export async function listRefunds({ db }: Step, paymentId?: string): Promise<object> {
  const all = await resourcesOf(db, 'refunds').list();
  const refunds = all.filter(({ links }) => !paymentId || links.payment === paymentId).toReversed();
  return { refunds, meta: { cursors: { before: null, after: null }, limit: 500 } };
}
