import { differencesBetween } from '#domain/adjustment/differences.ts';
import { unpaidReason } from '#domain/policy/cancellation.ts';
import { termFrom } from '#domain/policy/policy.ts';
import { visitor } from '#domain/product.ts';
import { startDateOf } from '#domain/proposal/proposal.ts';
import { auditAdjustment } from '../audit/answers.ts';
import { billChange } from '../billing/invoice.ts';
import type { Database } from '../db/database.ts';
import { issueDocuments } from '../documents/issue.ts';
import { found } from '../http/problem.ts';
import type { Visit } from '../http/visit.ts';
import { queueMail } from '../mail/queue-mail.ts';
import { updatePolicy } from '../policies/queries.ts';
import type { OpenPolicy } from '../policies/service.ts';
import { policyVersions, type PolicyRow, type VersionRow } from '../policies/tables.ts';
import { onPolicy } from '../policies/view.ts';
import { reviseRenewal } from '../renewals/offer.ts';
import { watchTerm } from '../renewals/watch.ts';
import type { Services } from '../services.ts';
import { findUser } from '../users/users.ts';
import { updateAdjustment } from './queries.ts';
import type { AdjustmentRow } from './tables.ts';

/** Too late, or drawn up against a version that is no longer the latest. */
export function isGone(row: AdjustmentRow, { version }: OpenPolicy, now: Date): boolean {
  return row.baseVersion !== version.number || now >= row.expiresAt;
}

async function movePolicy(
  tx: Database,
  { policy, product }: OpenPolicy,
  row: AdjustmentRow,
  { now, today }: Visit,
): Promise<PolicyRow> {
  if (row.ending)
    return updatePolicy(tx, policy, { terminatedAt: row.effectiveAt, ending: row.ending });
  if (row.type !== 'SDA') return policy;
  return updatePolicy(
    tx,
    policy,
    termFrom(product.definition, startDateOf(product, row.state) ?? today, now),
  );
}

/** Makes the next version, with its postings, documents and e-mail. `tx` must hold the policy. */
export async function confirm(
  services: Services,
  tx: Database,
  visit: Visit,
  open: OpenPolicy,
  drawn: AdjustmentRow,
): Promise<AdjustmentRow> {
  const { now, brand } = visit;
  const { product, version: previous } = open;
  const isImmediate = !drawn.deferred && drawn.ending !== 'NTU' && drawn.ending !== 'VOIDED';
  const row = await updateAdjustment(tx, drawn, {
    confirmedAt: now,
    effectiveAt: isImmediate ? now : drawn.effectiveAt,
  });
  const policy = await movePolicy(tx, open, row, visit);
  const version: VersionRow = {
    policyId: policy.policyId,
    number: previous.number + 1,
    effectiveAt: row.effectiveAt,
    recordedAt: now,
    // A referred change is never on cover: the policy ends as it stood.
    ...(row.ending
      ? { changes: [], state: previous.state }
      : { changes: row.changes, state: row.state }),
  };
  await tx.insert(policyVersions).values(version);
  await auditAdjustment(tx, visit, open, row);
  await watchTerm(tx, { policy, version, product }, now);
  await reviseRenewal(services, tx, visit, { policy, version, product });
  await billChange(services, tx, visit, policy);

  const documents = await issueDocuments(services, tx, visit, { policy, version, product }, null);
  const reader = onPolicy({ ...visit, viewer: { ...visitor, anonymous: false } }, open);
  const adjustment = {
    effectiveAt: row.effectiveAt.toISOString(),
    amountDue: row.amountDue,
    ending: row.ending,
    unpaid: row.reason === unpaidReason,
    referred: row.outcome === 'REFERRAL',
    differences: differencesBetween(product, previous.state, row.state, reader),
  };
  const { email } = found(await findUser(tx, brand.id, policy.userId), 'user');
  const template = row.ending ? 'policy-cancelled' : 'policy-changed';
  await queueMail(services, tx, visit, { to: email, template, data: { ...documents, adjustment } });
  return row;
}
