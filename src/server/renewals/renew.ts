import { termFrom } from '#domain/policy/policy.ts';
import { renewalDay } from '#domain/renewal/review.ts';
import type { Database, Services, Visit } from '#server/platform/index.ts';
import { issuePolicy, updatePolicy, type OpenPolicy } from '#server/policies/index.ts';
import { mailPolicyholder } from './mail.ts';
import { noticeOf } from './notice.ts';
import type { OpenRenewal } from './queries.ts';

/** Starts the next term at the instant that the last one ends, however late this runs. */
export async function renew(
  services: Services,
  tx: Database,
  visit: Visit,
  open: OpenPolicy,
  next: OpenRenewal,
): Promise<void> {
  const last = open.policy;
  const { userId, accountId, policyNumber, autoRenewalEnabled, optOutReason } = last;
  await updatePolicy(tx, last, { ending: 'RENEWED' });
  const { issued } = await issuePolicy(services, tx, visit, next, {
    userId,
    accountId,
    policyNumber,
    autoRenewalEnabled,
    optOutReason,
    ...termFrom(next.product.definition, renewalDay(open.product, last), last.expiredAt),
    sourcePolicyId: last.policyId,
    renewalCycle: last.renewalCycle + 1,
    firstInceptedAt: last.firstInceptedAt ?? last.inceptedAt,
  });
  const more = { renewal: await noticeOf(tx, open, next, visit) };
  await mailPolicyholder(services, tx, visit, issued, { template: 'policy-renewed', more });
}
