// A bank can cancel a mandate at any time, and reinstate it.
import { and, eq } from 'drizzle-orm';
import type { Services } from '#server/platform/index.ts';
import { updateAccount } from '../accounts/queries.ts';
import { customerAccounts } from '../accounts/tables.ts';
import { findMethod } from './methods.ts';
import { lockAccountForJob } from './provider-answers.ts';
import { paymentMethods, type MethodRow } from './tables.ts';

async function changeStatus(
  services: Services,
  { id, status: was }: MethodRow,
  status: MethodRow['status'],
): Promise<void> {
  const now = await services.clock.now();
  await services.db.transaction(async (tx) => {
    const accounts = await tx
      .select()
      .from(customerAccounts)
      .where(eq(customerAccounts.paymentMethodId, id))
      .orderBy(customerAccounts.accountId)
      .for('no key update');
    const changed = await tx
      .update(paymentMethods)
      .set({ status })
      .where(and(eq(paymentMethods.id, id), eq(paymentMethods.status, was)))
      .returning({ id: paymentMethods.id });
    if (changed.length === 0) return;
    // An account has no user, and no bills, until its policy is bought.
    for (const { accountId } of accounts.filter(({ userId }) => userId)) {
      const visit = await lockAccountForJob(services, tx, accountId, now);
      // Like a new mandate, it starts with whatever is outstanding.
      if (was === 'CANCELLED')
        await updateAccount(tx, accountId, { retry: { dueOn: visit.today } });
      await services.hooks.moneyMoved(services, tx, visit, accountId, { kind: 'mandate-changed' });
    }
  });
}

/** It reads again after each change, so an answer that was overtaken on its way does not stand. */
export async function reviewMandate(services: Services, mandateId: string): Promise<void> {
  const method = await findMethod(services.db, mandateId);
  if (!method) return;
  const { status } = await services.providers.directDebit.readMandate(mandateId);
  if (status === method.status) return;
  await changeStatus(services, method, status);
  await reviewMandate(services, mandateId);
}
