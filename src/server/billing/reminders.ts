import type { Database } from '#server/platform/db/database.ts';
import { setDeadline } from '#server/platform/deadlines/deadline.ts';
import type { PolicyRow } from '../policies/tables.ts';

export const accountReview = { kind: 'account-review' };

export function reviewAt(
  tx: Database,
  { brand, accountId }: Pick<PolicyRow, 'brand' | 'accountId'>,
  dueAt: Date,
): Promise<void> {
  return setDeadline(tx, accountReview, { brand, subjectId: accountId, dueAt });
}

/** Call it for each new term, bought or renewed. Each review then sets the next. */
export function startBilling(tx: Database, policy: PolicyRow): Promise<void> {
  return reviewAt(tx, policy, policy.inceptedAt);
}
