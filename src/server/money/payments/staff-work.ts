import { and, eq, isNull, or } from 'drizzle-orm';
import {
  ApiProblem,
  brandOf,
  found,
  openWork,
  type Database,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { findAccount } from '../accounts/queries.ts';
import { cardAttempts } from '../card-attempts/tables.ts';
import { collecting, refunding, requestRefund } from './requests.ts';
import { payments, refunds, type PaymentRow, type RefundRow } from './tables.ts';

/** Money that bought nothing has no account, and is known by the visit to the card page. */
async function holderOf(
  db: Database,
  { id, accountId }: RefundRow,
): Promise<{ brand: string; ownerId?: string }> {
  if (accountId) return findAccount(db, accountId);
  const reference = id.replace(/-refund.*/, '');
  const [attempt] = await db
    .select()
    .from(cardAttempts)
    .where(eq(cardAttempts.reference, reference));
  return found(attempt, 'card payment');
}

export async function openStuckRefund(
  services: Services,
  tx: Database,
  refund: RefundRow,
  now: Date,
): Promise<void> {
  const { id: subjectId, accountId, amount } = refund;
  const holder = await holderOf(tx, refund);
  const about = { subjectId, accountId, amount, customerId: holder.ownerId };
  const brand = brandOf(services, holder);
  await openWork(services, tx, { brand, now }, { kind: 'refund-stuck', ...about });
}

export async function findPayment(db: Database, id: string): Promise<PaymentRow> {
  return found((await db.select().from(payments).where(eq(payments.id, id)))[0], 'payment');
}

export async function findRefund(db: Database, id: string): Promise<RefundRow> {
  return found((await db.select().from(refunds).where(eq(refunds.id, id)))[0], 'refund');
}

export function askAgainForPayment({ jobs }: Services, tx: Database, id: string): Promise<void> {
  return jobs.add(tx, collecting, { id });
}

/** One that failed is set aside, and its account's next review refunds only what is still owed. */
export async function retryRefund(
  services: Services,
  tx: Database,
  visit: Visit,
  refund: RefundRow,
): Promise<void> {
  const { id, accountId, source, providerPaymentId, amount } = refund;
  if (refund.status === 'PENDING') return services.jobs.add(tx, refunding, { id });
  await tx.update(refunds).set({ isWithdrawn: true }).where(eq(refunds.id, id));
  if (accountId) await services.hooks.moneyMoved(services, tx, visit, accountId);
  else
    await requestRefund(services, tx, visit, {
      id: `${id}-again`,
      source,
      providerPaymentId,
      amount,
    });
}

/** Makes sure that the provider has not made it and will never be asked to. */
export async function stopRefund(tx: Database, id: string): Promise<void> {
  const isUnsent = and(eq(refunds.isWaiting, true), isNull(refunds.providerId));
  const stopped = await tx
    .update(refunds)
    .set({ status: 'FAILED' })
    .where(and(eq(refunds.id, id), or(eq(refunds.status, 'FAILED'), isUnsent)))
    .returning({ id: refunds.id });
  if (stopped.length === 0)
    throw new ApiProblem(409, 'refund-on-its-way', 'The provider may be making this refund.');
}
