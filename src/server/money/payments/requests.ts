// The intent to move money. It commits with its job, and only that job calls the provider.
import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { addDays, type LocalDate } from '#foundation/calendar.ts';
import { startOfDay } from '#foundation/zone.ts';
import {
  found,
  setDeadline,
  type Database,
  type JobName,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { addPayment, type NewPayment } from './payments.ts';
import { payments, refunds, type MethodRow, type PaymentRow, type RefundRow } from './tables.ts';

export const collecting: JobName<{ id: string }> = { name: 'collect-payment' };
export const refunding: JobName<{ id: string }> = { name: 'refund-payment' };
export const stillPending = { kind: 'money-still-pending' };

/** Long enough for a weekend and for the bank's answer, so that it is seldom needed. */
const daysToWait = 5;

function checkOn(tx: Database, { brand }: Visit, id: string, day: LocalDate): Promise<void> {
  const dueAt = startOfDay(day, brand.settings.formats.timeZone);
  return setDeadline(tx, stillPending, { brand: brand.id, subjectId: id, dueAt });
}

/** In case no webhook comes, or the job runs out of tries. */
export function checkLater(
  tx: Database,
  visit: Visit,
  id: string,
  from: LocalDate = visit.today,
): Promise<void> {
  return checkOn(tx, visit, id, addDays(from, daysToWait));
}

/** A refund that the provider will not make yet is asked for again each day. */
export function checkTomorrow(tx: Database, visit: Visit, id: string): Promise<void> {
  return checkOn(tx, visit, id, addDays(visit.today, 1));
}

export async function requestPayment(
  { jobs }: Services,
  tx: Database,
  visit: Visit,
  method: MethodRow,
  payment: Omit<NewPayment, 'id' | 'source' | 'createdAt'>,
): Promise<PaymentRow> {
  const id = randomUUID();
  const source = method.type === 'CARD' ? 'STRIPE' : 'GOCARDLESS';
  await jobs.add(tx, collecting, { id });
  await checkLater(tx, visit, id, payment.request?.chargeDate);
  return addPayment(tx, { ...payment, id, source, methodId: method.id, createdAt: visit.now });
}

export async function withdrawPayment({ jobs }: Services, tx: Database, id: string): Promise<void> {
  await tx.update(payments).set({ isWithdrawn: true }).where(eq(payments.id, id));
  await jobs.add(tx, collecting, { id });
}

export async function requestRefund(
  { jobs }: Services,
  tx: Database,
  visit: Visit,
  refund: Omit<typeof refunds.$inferInsert, 'status' | 'createdAt'>,
): Promise<RefundRow> {
  const [row] = await tx
    .insert(refunds)
    .values({ ...refund, status: 'PENDING', createdAt: visit.now })
    .returning();
  await jobs.add(tx, refunding, { id: refund.id });
  await checkTomorrow(tx, visit, refund.id);
  return found(row, 'refund');
}
