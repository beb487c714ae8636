import { randomUUID } from 'node:crypto';
import { desc, eq } from 'drizzle-orm';
import { terminateFrom, unpaidReason } from '#domain/policy/cancellation.ts';
import { defineDeadline } from '#server/platform/deadlines/deadline.ts';
import { confirm } from '../adjustments/confirm.ts';
import { endingEffect } from '../adjustments/effect.ts';
import { insertAdjustment } from '../adjustments/queries.ts';
import type { AdjustmentRow } from '../adjustments/tables.ts';
import { policies } from '../policies/tables.ts';
import { cancellationOf } from './arrears.ts';
import { openBooks, type Books } from './books.ts';
import { accountReview } from './reminders.ts';
import { review, reviewAccount } from './review.ts';

/** From now, however late this runs: cover is never taken away for days that have passed. */
async function cancelUnpaid({ services, db, visit, term }: Books): Promise<void> {
  const { now } = visit;
  const { timeZone } = term.product.definition.formats;
  const row: AdjustmentRow = {
    ...(await endingEffect(db, term, terminateFrom(term.policy, { now, timeZone }))),
    adjustmentId: randomUUID(),
    policyId: term.policy.policyId,
    baseVersion: term.version.number,
    type: 'CAN',
    changes: [],
    reason: unpaidReason,
    outcome: 'ALLOWED',
    deferred: false,
    verificationClear: true,
    checkIds: {},
    createdBy: 'billing',
    createdAt: now,
    expiresAt: now,
    confirmedAt: null,
  };
  await insertAdjustment(db, row);
  await confirm(services, db, visit, term, row);
}

export const reviewFallsDue = defineDeadline(
  accountReview.kind,
  async (services, tx, { subjectId, visit }) => {
    // It may cancel the latest term, and a policy is always held before its account.
    await tx
      .select({ policyId: policies.policyId })
      .from(policies)
      .where(eq(policies.accountId, subjectId))
      .orderBy(desc(policies.inceptedAt))
      .limit(1)
      .for('no key update');
    const books = await openBooks(services, tx, visit, subjectId);
    const cancelsAt = cancellationOf(books);
    if (!cancelsAt || cancelsAt > visit.now) return review(books);
    await cancelUnpaid(books);
    await reviewAccount(services, tx, visit, subjectId);
  },
);
