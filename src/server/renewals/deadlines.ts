// A policy's status follows from the clock. These do what must be stored or sent as it changes.
import { discountAfter, yearsEarned } from '#domain/renewal/no-claims.ts';
import { dateAt } from '#foundation/zone.ts';
import {
  defineDeadline,
  type Database,
  type Deadline,
  type Due,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import {
  recordPolicyEvent,
  termReminders,
  versionsFrom,
  versionsOf,
  watchTerm,
  windowOpensAt,
  type OpenPolicy,
} from '#server/policies/index.ts';
import { inOwnLanguage, mailPolicyholder } from './mail.ts';
import { sendNotice } from './notice.ts';
import { offerRenewal } from './offer.ts';
import {
  claimsToCount,
  findRenewal,
  isFirstNotice,
  lockTerm,
  termOver,
  type OpenRenewal,
} from './queries.ts';
import { renew } from './renew.ts';

type Work = (services: Services, tx: Database, due: Due, open: OpenPolicy) => Promise<void>;

function onTerm(kind: string, work: Work): Deadline {
  return defineDeadline(kind, async (services, tx, due) => {
    const open = await lockTerm(services, tx, due.visit, due.subjectId);
    const { ending } = open.policy;
    if (ending !== null && ending !== 'CANCELLED') return;
    await work(services, tx, { ...due, visit: await inOwnLanguage(tx, due.visit, open) }, open);
  });
}

/** Priced as on the day that the window opens, so that downtime changes no price. */
function offer(
  services: Services,
  tx: Database,
  visit: Visit,
  open: OpenPolicy,
): Promise<OpenRenewal | undefined> {
  const pricedOn = dateAt(windowOpensAt(open), open.product.definition.formats.timeZone);
  return offerRenewal(services, tx, visit, open, pricedOn);
}

/** Cover that was bought ahead starts, or a deferred change takes effect. */
const comesIntoForce = onTerm(
  termReminders.inForce,
  async (services, tx, { dueAt, visit }, open) => {
    const { policyId, inceptedAt, terminatedAt, expiredAt } = open.policy;
    if (dueAt < inceptedAt || visit.now >= (terminatedAt ?? expiredAt)) return;
    const version = (await versionsOf(tx, policyId)).findLast(
      ({ effectiveAt }) => Number(effectiveAt) === Number(dueAt),
    );
    const [, next] = await versionsFrom(tx, open.policy, dueAt);
    if (next) await watchTerm(tx, { ...open, version: next }, dueAt);
    const isStart = Number(dueAt) === Number(inceptedAt);
    // A start date that was brought forward leaves behind the version that had the old one.
    const isCurrent = version && (isStart || version.recordedAt >= inceptedAt);
    if (!isCurrent || !(await isFirstNotice(tx, policyId, `in force ${dueAt.toISOString()}`)))
      return;
    const mail = { template: 'policy-in-force', more: { isStart } } as const;
    await mailPolicyholder(services, tx, visit, { ...open, version }, mail);
  },
);

const windowOpens = onTerm(termReminders.windowOpens, async (services, tx, { visit }, open) => {
  const { policy, product } = open;
  if (visit.now < windowOpensAt(open) || policy.terminatedAt) return;
  if (await offer(services, tx, visit, open)) return;
  // Cover for a few days was bought with its end in view.
  if (product.definition.settings.kind === 'DRIVEAWAY' || visit.now >= policy.expiredAt) return;
  if (!(await isFirstNotice(tx, policy.policyId, 'will not renew'))) return;
  await mailPolicyholder(services, tx, visit, open, { template: 'renewal-notice', more: {} });
});

const editsSettle = onTerm(termReminders.edited, async (services, tx, { visit }, open) => {
  const { policyId, terminatedAt, expiredAt } = open.policy;
  const next = await findRenewal(services, tx, visit, policyId);
  if (next && !terminatedAt && visit.now < expiredAt)
    await sendNotice(services, tx, visit, open, next);
});

const termEnds = onTerm(termReminders.ends, async (services, tx, { visit }, open) => {
  const { policy, version, product } = open;
  const { policyId, terminatedAt, expiredAt, renewalCycle } = policy;
  const endedAt = terminatedAt ?? expiredAt;
  if (visit.now < endedAt || !(await isFirstNotice(tx, policyId, termOver))) return;
  const next = await offer(services, tx, visit, open);
  if (policy.autoRenewalEnabled && next?.row.state.rating?.status === 'QUOTE')
    return renew(services, tx, visit, open, next);
  if (!terminatedAt) await recordPolicyEvent(tx, 'policy.lapsed', open, visit.now);

  await services.hooks.policyChanged(services, tx, visit, policy.accountId);
  const { kind, policyTerm } = product.definition.settings;
  const earned = endedAt < expiredAt ? 0 : yearsEarned(policyTerm, renewalCycle);
  const claims = await claimsToCount(tx, policy);
  const ended = {
    cancelled: terminatedAt !== null,
    since: (policy.firstInceptedAt ?? policy.inceptedAt).toISOString(),
    at: endedAt.toISOString(),
    claims: claims.length,
    // A few days of cover cannot vouch for the years that were declared.
    noClaims: kind !== 'DRIVEAWAY' && discountAfter(product, version.state, claims, earned),
  };
  await mailPolicyholder(services, tx, visit, open, { template: 'policy-ended', more: { ended } });
});

export const termDeadlines = [comesIntoForce, windowOpens, editsSettle, termEnds];
