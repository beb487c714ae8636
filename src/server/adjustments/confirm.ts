import { differencesBetween } from '#domain/adjustment/differences.ts';
import { namedFees } from '#domain/billing/fee-names.ts';
import { unpaidReason } from '#domain/policy/cancellation.ts';
import { termFrom } from '#domain/policy/policy.ts';
import { visitor } from '#domain/product.ts';
import { startDateOf } from '#domain/proposal/state/proposal.ts';
import { claimsReason } from '#domain/renewal/corrected-claims.ts';
import { sameValue } from '#foundation/data.ts';
import { billChange, closingOf } from '#server/billing/index.ts';
import { findUser, queueMail } from '#server/identity/index.ts';
import {
  ApiProblem,
  found,
  type Database,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import {
  findVersion,
  handoverOfPolicy,
  issueDocuments,
  onPolicy,
  policyVersions,
  recordPolicyEvent,
  updatePolicy,
  versionsFrom,
  watchTerm,
  type OpenPolicy,
  type PolicyRow,
  type VersionRow,
} from '#server/policies/index.ts';
import { reviseRenewal } from '#server/renewals/index.ts';
import { premiumOf } from './effect.ts';
import { updateAdjustment } from './queries.ts';
import { followReferrals } from './referrals.ts';
import type { AdjustmentRow } from './tables.ts';

/** Too late, or drawn up against a version that is no longer the latest. */
export function isGone(row: AdjustmentRow, { version }: OpenPolicy, now: Date): boolean {
  return row.baseVersion !== version.number || now >= row.expiresAt;
}

export function isBackdated({ effectiveAt, createdAt, ending }: AdjustmentRow): boolean {
  return !ending && effectiveAt < createdAt;
}

/** The adjustment's own version, and then each that it re-rates. */
async function versionsMadeBy(
  tx: Database,
  { policy }: OpenPolicy,
  row: AdjustmentRow,
  now: Date,
): Promise<[VersionRow, ...VersionRow[]]> {
  const { policyId, baseVersion, effectiveAt, changes, state } = row;
  const own = { policyId, number: baseVersion + 1, effectiveAt, recordedAt: now, changes, state };
  if (row.ending) {
    // The policy ends as it stood, without a referred change or one dated for that very moment.
    const lastMoment = new Date(Math.max(Number(effectiveAt) - 1, Number(policy.inceptedAt)));
    const [holding] = await versionsFrom(tx, policy, row.deferred ? lastMoment : effectiveAt);
    return [{ ...own, changes: [], state: holding.state }];
  }
  const rerated = row.laterVersions.map((later, index) => ({
    ...own,
    number: own.number + index + 1,
    effectiveAt: new Date(later.effectiveAt),
    changes: [],
    state: later.state,
  }));
  return [own, ...rerated];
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
  if (drawn.outcome === 'REFERRAL' && !drawn.ending) {
    const detail = 'This change cannot be covered. The policy carries on without it.';
    throw new ApiProblem(409, 'adjustment-referred', detail);
  }
  const { now, brand } = visit;
  const { product } = open;
  const isImmediate =
    !drawn.deferred && !isBackdated(drawn) && drawn.ending !== 'NTU' && drawn.ending !== 'VOIDED';
  const row = await updateAdjustment(tx, drawn, {
    confirmedAt: now,
    effectiveAt: isImmediate ? now : drawn.effectiveAt,
  });
  const previous = await findVersion(tx, row.policyId, row.fromVersion);
  const [version, ...rerated] = await versionsMadeBy(tx, open, row, now);
  const policy = await movePolicy(tx, open, row, visit);
  await tx.insert(policyVersions).values([version, ...rerated]);
  const event = row.ending ? 'policy.cancelled' : 'policy.changed';
  await recordPolicyEvent(tx, event, { policy, version, product }, now, row.amountDue);

  const awaited = (await versionsFrom(tx, policy, now)).find(
    ({ effectiveAt }) => effectiveAt > now,
  );
  await watchTerm(tx, { policy, version: awaited ?? version, product }, now);
  const latest = { policy, version: rerated.at(-1) ?? version, product };
  await reviseRenewal(services, tx, visit, latest);
  await followReferrals(tx, visit, latest, row);
  await billChange(services, tx, visit, policy, {
    adjustmentId: row.adjustmentId,
    fees: row.fees,
    before: previous.state,
    after: row.ending ? undefined : row.state,
  });
  await services.hooks.policyChanged(services, tx, visit, policy.accountId);

  const documents = await issueDocuments(services, tx, visit, { policy, version, product }, null);
  for (const later of rerated)
    await issueDocuments(services, tx, visit, { policy, version: later, product }, null);
  const reader = onPolicy({ ...visit, viewer: { ...visitor, anonymous: false } }, open);
  const adjustment = {
    effectiveAt: row.effectiveAt.toISOString(),
    backdated: isBackdated(row),
    amountDue: premiumOf(row),
    fees: namedFees(product, row.fees, visit) ?? [],
    ending: row.ending,
    closing: await closingOf(services, tx, visit, policy, row),
    forClaims: row.reason === claimsReason,
    unpaid: row.reason === unpaidReason,
    handover: await handoverOfPolicy(tx, { policy, version, product }, visit),
    referred: row.outcome === 'REFERRAL',
    differences: differencesBetween(product, previous.state, row.state, reader),
  };
  const isUnseen =
    adjustment.differences.length + adjustment.fees.length === 0 &&
    adjustment.amountDue === 0 &&
    sameValue(previous.state.rating, row.state.rating);
  if (isUnseen && !row.ending) return row;
  const { email } = found(await findUser(tx, brand.id, policy.userId), 'user');
  const template = row.ending ? 'policy-cancelled' : 'policy-changed';
  await queueMail(services, tx, visit, { to: email, template, data: { ...documents, adjustment } });
  return row;
}
