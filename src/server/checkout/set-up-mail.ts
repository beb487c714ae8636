import { paymentSchedules } from '#domain/proposal/premium.ts';
import { ongoingMethods } from '#domain/purchase/checkout-plan.ts';
import type { Database } from '../db/database.ts';
import type { Visit } from '../http/visit.ts';
import { queueMail } from '../mail/queue-mail.ts';
import type { OpenPolicy } from '../policies/service.ts';
import type { Services } from '../services.ts';

/** A policy that was bought by phone may have more to pay, and no way to pay it. */
export async function askForPaymentMethod(
  services: Services,
  tx: Database,
  visit: Visit,
  { policy, version, product: { definition } }: OpenPolicy,
  to: string,
): Promise<void> {
  const schedule = paymentSchedules(definition, version.state).find(({ active }) => active);
  if (!schedule || schedule.payments === 1) return;
  const { productUrlName, checkout } = definition.settings;
  const directDebit = ongoingMethods(checkout.methods).includes('BACS_DEBIT');
  const billing = `${visit.origin}/${productUrlName}/policy/${policy.policyId}/billing`;
  const link = directDebit ? `${billing}/direct-debit` : billing;
  const data = { policyNumber: policy.policyNumber, directDebit, link };
  await queueMail(services, tx, visit, { to, template: 'set-up-payment', data });
}
