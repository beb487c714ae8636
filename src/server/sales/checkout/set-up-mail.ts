import { isOngoing } from '#domain/policy/policy.ts';
import { paymentSchedules } from '#domain/proposal/state/premium.ts';
import { ongoingMethods } from '#domain/purchase/checkout-plan.ts';
import { readBooks } from '#server/billing/books.ts';
import { findUser } from '#server/identity/users/users.ts';
import { findAccount } from '#server/money/accounts/queries.ts';
import type { Database } from '#server/platform/db/database.ts';
import { defineDeadline } from '#server/platform/deadlines/deadline.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import { tellStaff } from '#server/platform/monitoring/tell-staff.ts';
import type { Services } from '#server/platform/services.ts';
import type { OpenPolicy } from '#server/policies/service.ts';

/** A policy that was bought by phone may have more to pay, and no way to pay it. */
export async function askForPaymentMethod(
  services: Services,
  tx: Database,
  visit: Visit,
  { policy, version, product: { definition } }: OpenPolicy,
  to: string,
  wasWithdrawn = false,
): Promise<void> {
  const schedule = paymentSchedules(definition, version.state).find(({ active }) => active);
  if (!schedule || schedule.payments === 1) return;
  const { productUrlName, checkout } = definition.settings;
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
    await tellStaff(services, tx, { kind: 'wrong-payer', subjectId });
    const account = await findAccount(tx, subjectId);
    const { term } = await readBooks(services, tx, visit, account);
    const user = await findUser(tx, visit.brand.id, term.policy.userId);
    if (user && !account.paymentMethodId && isOngoing(term.policy, visit.now))
      await askForPaymentMethod(services, tx, visit, term, user.email, true);
  },
);
