import type { MailTemplate } from '#config/templates/paths.ts';
import { policyData } from '#domain/documents/policy-data.ts';
import { productData } from '#domain/documents/product-data.ts';
import { visitor } from '#domain/product.ts';
import type { Database } from '../db/database.ts';
import { found } from '../http/problem.ts';
import type { Visit } from '../http/visit.ts';
import { queueMail } from '../mail/queue-mail.ts';
import type { OpenPolicy } from '../policies/service.ts';
import type { Services } from '../services.ts';
import { findUser } from '../users/users.ts';

/** No request says which language to write in, so it is the one that they last answered in. */
export function inOwnLanguage(visit: Visit, { policy, version }: OpenPolicy): Visit {
  const records = Object.values(version.state.records).toSorted((a, b) => b.at.localeCompare(a.at));
  const latest = records.find(({ by }) => by === policy.userId) ?? records[0];
  const { code, translate } = visit.brand.language(latest ? [latest.language] : []);
  return { ...visit, language: code, translate };
}

/** The template is given a policy document's data, and `more`. */
export async function mailPolicyholder(
  services: Services,
  tx: Database,
  visit: Visit,
  { policy, version, product }: OpenPolicy,
  { template, more }: { template: MailTemplate; more: object },
): Promise<void> {
  const { email } = found(await findUser(tx, policy.brand, policy.userId), 'user');
  const data = {
    ...productData(visit.brand.settings, product, visit.language),
    ...policyData(product, { policy, version, disclosures: [] }, { ...visit, viewer: visitor }),
    ...more,
  };
  await queueMail(services, tx, visit, { to: email, template, data });
}
