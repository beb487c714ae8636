import { eq } from 'drizzle-orm';
import {
  placeholder,
  prepared,
  setDeadline,
  type Database,
  type Visit,
} from '#server/platform/index.ts';
import { lockAccount, updateAccount } from './queries.ts';
import { customerAccounts, type AccountRow } from './tables.ts';

export const accountReview = { kind: 'account-review' };

/** Has billing look at the account then. */
export function reviewAt(
  tx: Database,
  { brand, accountId }: Pick<AccountRow, 'brand' | 'accountId'>,
  dueAt: Date,
): Promise<void> {
  return setDeadline(tx, accountReview, { brand, subjectId: accountId, dueAt });
}

const noteReview = prepared((db) =>
  db
    .update(customerAccounts)
    .set({ reviewAt: placeholder('dueAt', customerAccounts.reviewAt) })
    .where(eq(customerAccounts.accountId, placeholder('accountId', customerAccounts.accountId))),
);

/** Each review plans the next, unless the one before it did so. `tx` must hold the account. */
export async function planReview(tx: Database, account: AccountRow, dueAt: Date): Promise<void> {
  if (Number(dueAt) === Number(account.reviewAt)) return;
  await reviewAt(tx, account, dueAt);
  await noteReview(tx, { accountId: account.accountId, dueAt });
  account.reviewAt = dueAt;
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
