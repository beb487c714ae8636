import { randomUUID } from 'node:crypto';
import { termFrom } from '#domain/policy/policy.ts';
import { renewalDay } from '#domain/renewal/review.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import type { Services } from '#server/platform/services.ts';
import { issueDocuments } from '#server/policies/documents/issue.ts';
import { updateRow } from '#server/quotes/proposals/queries.ts';
import { startBilling } from '../billing/reminders.ts';
import { updatePolicy } from '../policies/queries.ts';
import type { OpenPolicy } from '../policies/service.ts';
import { policies, policyVersions, type PolicyRow, type VersionRow } from '../policies/tables.ts';
import { mailPolicyholder } from './mail.ts';
import { noticeOf } from './notice.ts';
import type { OpenRenewal } from './queries.ts';
import { watchTerm } from './watch.ts';

/** Starts the next term at the instant that the last one ends, however late this runs. */
export async function renew(
  services: Services,
  tx: Database,
  visit: Visit,
  open: OpenPolicy,
  next: OpenRenewal,
): Promise<void> {
  const last = open.policy;
  const { row, product } = next;
  const { state } = row;
  const policy: PolicyRow = {
    ...last,
    ...termFrom(product.definition, renewalDay(open.product, last), last.expiredAt),
    policyId: randomUUID(),
    configHash: row.configHash,
    proposalCode: row.proposalCode,
    sourcePolicyId: last.policyId,
    renewalCycle: last.renewalCycle + 1,
    firstInceptedAt: last.firstInceptedAt ?? last.inceptedAt,
    createdAt: visit.now,
  };
  const { policyId, policyNumber, inceptedAt } = policy;
  const version: VersionRow = {
    policyId,
    number: 1,
    effectiveAt: inceptedAt,
    recordedAt: visit.now,
    changes: [],
    state,
  };
  const renewed = { policy, version, product };
  await updatePolicy(tx, last, { ending: 'RENEWED' });
  await tx.insert(policies).values(policy);
  await tx.insert(policyVersions).values(version);
  const bought = { policyId, policyNumber, startAt: inceptedAt.toISOString() };
  await updateRow(tx, row, { state: { ...state, policy: bought }, updatedAt: visit.now });
  await watchTerm(tx, renewed, visit.now);
  await startBilling(tx, policy);
  await issueDocuments(services, tx, visit, renewed, null);
  const more = { renewal: await noticeOf(tx, open, next, visit) };
  await mailPolicyholder(services, tx, visit, renewed, { template: 'policy-renewed', more });
}
