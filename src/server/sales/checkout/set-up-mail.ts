import { scheduleOf } from '#domain/adjustment/price-change.ts';
import { isOngoing } from '#domain/policy/policy.ts';
import { ongoingMethods } from '#domain/purchase/checkout-plan.ts';
import { readBilling } from '#server/billing/index.ts';
import { findUser, queueMail } from '#server/identity/index.ts';
import { findAccount } from '#server/money/index.ts';
import {
  defineDeadline,
  openWork,
  type Database,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import type { OpenPolicy } from '#server/policies/index.ts';

/** A policy that was bought by phone may have more to pay, and no way to pay it. */
export async function askForPaymentMethod(
  services: Services,
  tx: Database,
  visit: Visit,
  { policy, version, product }: OpenPolicy,
  to: string,
  wasWithdrawn = false,
): Promise<void> {
  const schedule = scheduleOf(product, version.state);
  if (!schedule || schedule.payments === 1) return;
  const { productUrlName, checkout } = product.definition.settings;
  const directDebit = ongoingMethods(checkout.methods).includes('BACS_DEBIT');
  const billing = `${visit.origin}/${productUrlName}/policy/${policy.policyId}/billing`;
  const link = directDebit ? `${billing}/direct-debit` : billing;
  const data = { policyNumber: policy.policyNumber, directDebit, link, wasWithdrawn };
  await queueMail(services, tx, visit, { to, template: 'set-up-payment', data });
}

/** Set by the migration that takes a card or mandate from an account that it was never given for. */
export const methodWithdrawn = defineDeadline(
  'method-withdrawn',
  async (services, tx, { subjectId, visit }) => {
    // What it has already paid is owed back to its holder.
    await openWork(services, tx, visit, { kind: 'wrong-payer', subjectId, accountId: subjectId });
    const account = await findAccount(tx, subjectId);
    const { term } = await readBilling(services, tx, visit, account);
    const user = await findUser(tx, visit.brand.id, term.policy.userId);
    if (user && !account.paymentMethodId && isOngoing(term.policy, visit.now))
      await askForPaymentMethod(services, tx, visit, term, user.email, true);
  },
);
