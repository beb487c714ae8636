import type { MailTemplate } from '#config/templates/paths.ts';
import { identityOf } from '#domain/purchase/policyholder.ts';
import { inCustomersLanguage } from '#server/identity/users/language.ts';
import { findUser } from '#server/identity/users/users.ts';
import type { MethodRow } from '#server/money/payments/tables.ts';
import { found } from '#server/platform/http/problem.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import { standingIn } from '../policies/standing.ts';
import type { Books } from './books.ts';
import { describeMethod } from './lines.ts';

/** It names the account's card or mandate, unless it is about another way to pay. */
export async function mailAccountHolder(
  books: Books,
  template: MailTemplate,
  more: object = {},
  { method }: { method?: MethodRow } = books,
): Promise<void> {
  const { services, db, term } = books;
  const { policy, product, version } = term;
  const user = found(await findUser(db, policy.brand, policy.userId), 'user');
  const visit = await inCustomersLanguage(books.visit, async () => user);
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
    standing: standingIn(books),
    ...more,
  };
  await queueMail(services, db, visit, { to: user.email, template, data });
}
