import { workingDayOnOrAfter } from '#domain/calendar/working-days.ts';
import { isLocalDate, type LocalDate } from '#foundation/calendar.ts';
import { valueAt } from '#foundation/data.ts';
import type { SandboxPayment } from '#schemas/generated/api.ts';
import type { Database } from '#server/platform/index.ts';
import { takeMishap } from '../controls/mishaps.ts';
import { newId, type Step } from '../simulation.ts';
import { fateOfMandate, planTurns } from './bank.ts';
import { nextChargeDate } from './mandates.ts';
import {
  allowOnly,
  badField,
  badState,
  badUsage,
  metadataOf,
  optionalText,
  requiredText,
} from './refusals.ts';
import { announce, resourcesOf, type Payment } from './resources.ts';
import { mishapTurns, submitted } from './samples.ts';

const leastPence = 100;
const mostPence = 500_000;

export const isCollected = ({ status }: Payment): boolean =>
  status === 'confirmed' || status === 'paid_out';

function chargeDateOf(fields: unknown, earliest: LocalDate): LocalDate {
  const wanted = optionalText(fields, 'charge_date') ?? earliest;
  if (isLocalDate(wanted) && wanted >= earliest) return workingDayOnOrAfter(wanted);
  throw badField('charge_date', "must be on or after the mandate's next_possible_charge_date");
}

export async function createPayment(step: Step, fields: unknown): Promise<Payment> {
  allowOnly<'payments'>(fields, [
    'amount',
    'currency',
    'description',
    'charge_date',
    'metadata',
    'links',
  ]);
  const amount = Number(valueAt(fields, ['amount']));
  if (!Number.isInteger(amount) || amount < leastPence || amount > mostPence) {
    throw badField('amount', `must be a whole number from ${leastPence} to ${mostPence}`);
  }
  const currency = requiredText(fields, 'currency');
  if (currency !== 'GBP') throw badField('currency', 'must be GBP for a Bacs mandate');
  const mandate = await resourcesOf(step.db, 'mandates').get(requiredText(fields, 'links.mandate'));
  if (!mandate) throw badUsage(400, 'link_not_found', 'There is no such mandate');
  const earliest = nextChargeDate(step, mandate);
  if (!earliest) throw badState('mandate_is_inactive', 'The mandate is not active');

  const payment: Payment = {
    id: newId('PM'),
    status: 'pending_submission',
    amount,
    amount_refunded: 0,
    currency,
    charge_date: chargeDateOf(fields, earliest),
    description: optionalText(fields, 'description'),
    metadata: metadataOf(fields),
    links: { mandate: mandate.id },
  };
  await announce(step, 'payments', payment, { status: 'created', cause: 'payment_created' });
  const mishap = await takeMishap(step.db, mandate.id);
  const turns = mishap ? mishapTurns[mishap] : (await fateOfMandate(step, mandate)).payment;
  await planTurns(step, payment, [submitted, ...turns]);
  return payment;
}

export async function listDebitPayments(db: Database): Promise<SandboxPayment[]> {
  const payments = await resourcesOf(db, 'payments').list();
  return payments.map((payment) => ({
    provider: 'goCardless',
    paymentId: payment.id,
    reference: payment.metadata.reference,
    status: payment.status,
    amount: payment.amount,
    chargeDate: payment.charge_date,
    taken: isCollected(payment) ? payment.amount : 0,
    refunded: payment.amount_refunded,
  }));
}
