// An account's review falls due here, because it may end in a cancellation for non-payment.
import { desc, eq } from 'drizzle-orm';
import { terminateFrom, unpaidReason } from '#domain/policy/cancellation.ts';
import {
  cancellationOf,
  lockBilling,
  reviewAccount,
  reviewBilling,
  type BillingState,
} from '#server/billing/index.ts';
import { accountReview } from '#server/money/index.ts';
import { defineDeadline, placeholder, prepared } from '#server/platform/index.ts';
import { policies } from '#server/policies/index.ts';
import { confirm } from './confirm.ts';
import { ownAdjustment } from './draw-up.ts';
import { endingEffect } from './effect.ts';
import { insertAdjustment } from './queries.ts';

/** From now, however late this runs: cover is never taken away for days that have passed. */
async function cancelUnpaid({ services, db, visit, term }: BillingState): Promise<void> {
  const { now } = visit;
  const { timeZone } = term.product.definition.formats;
  const effect = await endingEffect(db, term, terminateFrom(term.policy, { now, timeZone }));
  const cause = { type: 'CAN', reason: unpaidReason, createdBy: 'billing' } as const;
  const row = ownAdjustment(term, now, { ...effect, outcome: 'ALLOWED' }, cause);
  await insertAdjustment(db, row);
  await confirm(services, db, visit, term, row);
}

const lockLatestTerm = prepared((db) =>
  db
    .select({ policyId: policies.policyId })
    .from(policies)
    .where(eq(policies.accountId, placeholder('accountId', policies.accountId)))
    .orderBy(desc(policies.inceptedAt))
    .limit(1)
    .for('no key update'),
);

export const reviewFallsDue = defineDeadline(
  accountReview.kind,
  async (services, tx, { subjectId, visit }) => {
    // It may cancel the latest term, and a policy is always held before its account.
    await lockLatestTerm(tx, { accountId: subjectId });
    const billing = await lockBilling(services, tx, visit, subjectId);
    const cancelsAt = cancellationOf(billing);
    if (!cancelsAt || cancelsAt > visit.now) return reviewBilling(billing);
    await cancelUnpaid(billing);
    await reviewAccount(services, tx, visit, subjectId);
  },
  // One is worked out while others wait for the database. Most of the pool is left for customers.
  { atOnce: 4 },
);
