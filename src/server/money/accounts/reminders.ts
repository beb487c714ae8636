import { setDeadline, type Database, type Visit } from '#server/platform/index.ts';
import { lockAccount, updateAccount } from './queries.ts';
import type { AccountRow } from './tables.ts';

export const accountReview = { kind: 'account-review' };

/** Has billing look at the account then. Each review sets the next. */
export function reviewAt(
  tx: Database,
  { brand, accountId }: Pick<AccountRow, 'brand' | 'accountId'>,
  dueAt: Date,
): Promise<void> {
  return setDeadline(tx, accountReview, { brand, subjectId: accountId, dueAt });
}

/**
 * The account is paid by this card or mandate from now on, starting with whatever is outstanding.
 * That is left to the next review, because the caller may have a payment to record first.
 */
export async function attachMethod(
  tx: Database,
  { now, today }: Pick<Visit, 'now' | 'today'>,
  accountId: string,
  paymentMethodId: string,
): Promise<void> {
  const account = await lockAccount(tx, accountId);
  if (account.paymentMethodId === paymentMethodId) return;
  await updateAccount(tx, accountId, { paymentMethodId, retry: { dueOn: today } });
  await reviewAt(tx, account, now);
}
