import { overpaidIn } from '#domain/billing/overpayment.ts';
import { positionOf } from '#domain/billing/position.ts';
import { paymentPostings } from '#domain/ledger/postings.ts';
import type { Pence } from '#domain/money.ts';
import type { RefundRow } from '#server/money/index.ts';
import { closeWork } from '#server/platform/index.ts';
import { addEntry, type BillingState } from './state.ts';
import { hasNextStatement } from './timetable.ts';

/** The part of a refund that has not since gone back another way, or been set against a bill. */
export function stillOwedOf(billing: BillingState, { id, amount }: RefundRow): Pence {
  const without = { ...billing, refunds: billing.refunds.filter((other) => other.id !== id) };
  const credit = hasNextStatement(billing) ? overpaidIn(without) : -positionOf(without).owed;
  return Math.max(0, Math.min(amount, credit));
}

export async function closeNeedlessRefundWork(billing: BillingState): Promise<void> {
  for (const refund of billing.refunds) {
    if (refund.status === 'FAILED' && (refund.isWithdrawn || stillOwedOf(billing, refund) === 0))
      await closeWork(billing.db, { kind: 'refund-stuck', subjectId: refund.id }, billing.visit.now);
  }
}

/** For money that staff have sent from the insurer's own bank account. */
export async function postRefundByBank(billing: BillingState, amount: Pence): Promise<void> {
  const statementNumber = Math.max(1, billing.statements.length);
  const shown = { effectiveAt: billing.visit.now, statementNumber };
  await addEntry(billing, { type: 'REFUND', ...shown }, paymentPostings('REFUND', 'bank', amount));
}
