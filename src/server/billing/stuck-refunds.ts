import { overpaidIn } from '#domain/billing/overpayment.ts';
import { positionOf } from '#domain/billing/position.ts';
import { paymentPostings } from '#domain/ledger/postings.ts';
import type { Pence } from '#domain/money.ts';
import { recordPaymentEvent, type RefundRow } from '#server/money/index.ts';
import { closeWork, findOpenWork, openWork, type WorkKey } from '#server/platform/index.ts';
import { addEntry, type BillingState } from './state.ts';
import { hasNextStatement } from './timetable.ts';

/** The part of a refund that has not since gone back another way, or been set against a bill. */
export function stillOwedOf(billing: BillingState, { id, amount }: RefundRow): Pence {
  const without = { ...billing, refunds: billing.refunds.filter((other) => other.id !== id) };
  const credit = hasNextStatement(billing) ? overpaidIn(without) : -positionOf(without).owed;
  return Math.max(0, Math.min(amount, credit));
}

/** Keeps a failed refund in the work queue for just as long as some of it is owed. */
export async function followFailedRefunds(billing: BillingState): Promise<void> {
  const { services, db, visit, refunds } = billing;
  const keyOf = ({ id }: RefundRow): WorkKey => ({ kind: 'refund-stuck', subjectId: id });
  const owed: RefundRow[] = [];
  for (const refund of refunds.filter(({ status }) => status === 'FAILED')) {
    if (!refund.isWithdrawn && stillOwedOf(billing, refund) > 0) owed.push(refund);
    else await closeWork(db, keyOf(refund), visit.now);
  }
  // More can fall due after one is settled, and its payment is not tried again without a person.
  for (const refund of owed) if (await findOpenWork(db, keyOf(refund))) return;
  const [first] = owed;
  if (!first) return;
  const about = { accountId: first.accountId, amount: stillOwedOf(billing, first) };
  await openWork(services, db, visit, { ...keyOf(first), ...about });
}

/** For money that staff have sent from the insurer's own bank account. */
export async function postRefundByBank(billing: BillingState, amount: Pence): Promise<void> {
  const statementNumber = Math.max(1, billing.statements.length);
  const shown = { effectiveAt: billing.visit.now, statementNumber };
  await addEntry(billing, { type: 'REFUND', ...shown }, paymentPostings('REFUND', 'bank', amount));
  await recordPaymentEvent(
    billing.db,
    'REFUND',
    billing.account.accountId,
    { amount },
    billing.visit.now,
  );
}
