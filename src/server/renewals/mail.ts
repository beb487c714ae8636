import type { MailTemplate } from '#config/templates/paths.ts';
import { policyData } from '#domain/documents/policy-data.ts';
import { productData } from '#domain/documents/product-data.ts';
import { startDateOf } from '#domain/proposal/state/proposal.ts';
import { visitor } from '#domain/product.ts';
import { findUser, inCustomersLanguage, queueMail } from '#server/identity/index.ts';
import { found, type Database, type Services, type Visit } from '#server/platform/index.ts';
import { readStanding, type OpenPolicy } from '#server/policies/index.ts';

export function inOwnLanguage(db: Database, visit: Visit, { policy }: OpenPolicy): Promise<Visit> {
  return inCustomersLanguage(visit, () => findUser(db, policy.brand, policy.userId));
}

/** The template is given a policy document's data, the `standing`, and `more`. */
export async function mailPolicyholder(
  services: Services,
  tx: Database,
  visit: Visit,
  { policy, version, product }: OpenPolicy,
  { template, more }: { template: MailTemplate; more: object },
): Promise<void> {
  const { email } = found(await findUser(tx, policy.brand, policy.userId), 'user');
  const standing = await readStanding(tx, visit, { policy, version, product });
  const issue = { policy, cover: standing.cover, version, disclosures: [] };
  const data = {
    ...productData(
      visit.brand.settings,
      product,
      visit.language,
      startDateOf(product, version.state),
    ),
    ...policyData(product, issue, { ...visit, viewer: visitor }),
    standing,
    ...more,
  };
  await queueMail(services, tx, visit, { to: email, template, data });
}
