import type { MailTemplate } from '#config/templates/paths.ts';
import { identityOf } from '#domain/purchase/policyholder.ts';
import { inCustomersLanguage, queueMailFor } from '#server/identity/index.ts';
import type { MethodRow } from '#server/money/index.ts';
import { found } from '#server/platform/index.ts';
import { standingIn } from '#server/policies/index.ts';
import { describeMethod } from './lines.ts';
import type { BillingState } from './state.ts';

/** It names the account's card or mandate, unless it is about another way to pay. */
export async function mailAccountHolder(
  billing: BillingState,
  template: MailTemplate,
  more: object = {},
  { method }: { method?: MethodRow } = billing,
): Promise<void> {
  const { services, db, term } = billing;
  const { policy, product, version } = term;
  const user = found(billing.holder, 'user');
  const visit = await inCustomersLanguage(billing.visit, async () => user);
  const { kind, productUrlName } = product.definition.settings;
  const data = {
    firstName: identityOf(product, version.state).firstName,
    policyNumber: policy.policyNumber,
    // Driveaway cover has no billing page, so its debts are paid from home.
    link:
      kind === 'DRIVEAWAY'
        ? visit.origin
        : `${visit.origin}/${productUrlName}/policy/${policy.policyId}/billing`,
    method: describeMethod(method, visit.translate),
    standing: standingIn(billing),
    ...more,
  };
  await queueMailFor(services, db, visit, user, { to: user.email, template, data });
}
