import { addDays, type LocalDate } from '#renderer/engine/calendar.ts';
import { valueAt } from '#renderer/engine/data.ts';
import { dateAt } from '#renderer/engine/zone.ts';
import type { SandboxPayment } from '#schemas/generated/api.ts';
import type { Database } from '#server/db/database.ts';
import { newId, type Step } from '../simulation.ts';
import { badField, badState, badUsage, optionalText, requiredText } from './refusals.ts';
import { announce, resourcesOf, type Payment } from './resources.ts';

const leastPence = 100;
const mostPence = 500_000;

/** Working days until the charge, by the mandate's status. No other status can be charged. */
const leadDays: Record<string, number> = { pending_submission: 4, active: 3 };

/** Bank holidays are not counted. */
function addWeekdays(date: LocalDate, days: number): LocalDate {
  if (days === 0) return date;
  const next = addDays(date, 1);
  const isWeekend = [0, 6].includes(new Date(next).getUTCDay());
  return addWeekdays(next, isWeekend ? days : days - 1);
}

export async function createPayment(step: Step, fields: unknown): Promise<Payment> {
  const amount = Number(valueAt(fields, ['amount']));
  if (!Number.isInteger(amount) || amount < leastPence || amount > mostPence) {
    throw badField('amount', `must be a whole number from ${leastPence} to ${mostPence}`);
  }
  const currency = requiredText(fields, 'currency');
  if (currency !== 'GBP') throw badField('currency', 'must be GBP for a Bacs mandate');
  const mandate = await resourcesOf(step.db, 'mandates').get(requiredText(fields, 'links.mandate'));
  if (!mandate) throw badUsage(400, 'link_not_found', 'There is no such mandate');
  const days = leadDays[mandate.status];
  if (!days) throw badState('mandate_is_inactive', 'The mandate is not active');

  const payment: Payment = {
    id: newId('PM'),
    status: 'pending_submission',
    amount,
    amount_refunded: 0,
    currency,
    charge_date: addWeekdays(dateAt(step.now, 'Europe/London'), days),
    description: optionalText(fields, 'description'),
    metadata: { reference: optionalText(fields, 'metadata.reference') },
    links: { mandate: mandate.id },
  };
  await announce(step, 'payments', payment, { status: 'created', cause: 'payment_created' });
  return payment;
}

export async function listDebitPayments(db: Database): Promise<SandboxPayment[]> {
  const payments = await resourcesOf(db, 'payments').list();
  return payments.map(({ id, metadata, status, amount, amount_refunded }) => ({
    provider: 'goCardless',
    paymentId: id,
    reference: metadata.reference,
    status,
    amount,
    taken: status === 'confirmed' || status === 'paid_out' ? amount : 0,
    refunded: amount_refunded,
  }));
}
