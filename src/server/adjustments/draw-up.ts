// Works out what a change would do. Nothing happens to the policy until it is confirmed.
import { randomUUID } from 'node:crypto';
import { scheduleOf } from '#domain/adjustment/price-change.ts';
import { feesOn, isFreeOfFees, type FeeCharge } from '#domain/billing/fees.ts';
import { feesToPay } from '#domain/credit/payments.ts';
import { isKnownReason, terminateFrom, terminateFromStart } from '#domain/policy/cancellation.ts';
import { isOngoing } from '#domain/policy/policy.ts';
import { isUndecided } from '#domain/referral/referral.ts';
import { addDays } from '#foundation/calendar.ts';
import { sameValue } from '#foundation/data.ts';
import { startOfDay } from '#foundation/zone.ts';
import type { NewAdjustment } from '#schemas/generated/api.ts';
import { actorOf, type Caller } from '#server/identity/index.ts';
import { ApiProblem, invalidField, type Database } from '#server/platform/index.ts';
import { cancellationOf, findVersion, type OpenPolicy } from '#server/policies/index.ts';
import { amend, effectOf } from './amend.ts';
import { endingEffect, readDay, zoneOf, type Effect } from './effect.ts';
import { holderOf } from './referrals.ts';
import { stepsAgain } from './steps.ts';
import type { AdjustmentRow } from './tables.ts';

export function claimInTheWay(): ApiProblem {
  return new ApiProblem(409, 'has-claim', 'A policy with a claim is cancelled through support.');
}

async function cancel(
  db: Database,
  open: OpenPolicy,
  caller: Caller,
  request: NewAdjustment,
): Promise<Effect> {
  const options = await cancellationOf(db, open, caller);
  if (!options)
    throw new ApiProblem(409, 'cannot-cancel', 'The time for cancelling this policy has passed.');
  if (options.blockedByClaim) throw claimInTheWay();
  if (request.changes?.length)
    throw invalidField('changes', 'unknown', 'A cancellation carries no changes.');
  if (!isKnownReason(open.product.definition.settings.cancellation, request.reason)) {
    const known = options.reasons.map(({ code }) => code).join(', ');
    throw invalidField('reason', 'enum', `It must be one of ${known}.`);
  }
  const moment = { now: caller.now, timeZone: zoneOf(open) };
  const day =
    request.effectiveAt === undefined ? undefined : readDay(request.effectiveAt, moment.timeZone);
  if (request.effectiveAt !== undefined && !day)
    throw invalidField(
      'effectiveAt',
      'invalid',
      'It must be an ISO date, or a date-time with its offset.',
    );
  if (day && options.latestDate && day > options.latestDate) {
    throw invalidField('effectiveAt', 'latest', `It cannot be after ${options.latestDate}.`);
  }
  const termination =
    options.rule === 'Standard'
      ? terminateFrom(open.policy, moment, day)
      : terminateFromStart(open.policy, moment);
  return { ...(await endingEffect(db, open, termination)), outcome: 'ALLOWED' };
}

/** Its sums are for today, and for a policy that has or has not started, so it outlasts neither. */
function expiryOf(open: OpenPolicy, { now, today }: Caller): Date {
  const minutes = open.product.definition.settings.management.confirmWithinMinutes;
  const midnight = startOfDay(addDays(today, 1), zoneOf(open));
  return new Date(Math.min(Number(now) + minutes * 60_000, Number(midnight)));
}

/** We charge for what the customer asks for, and never for an ending that we bring about. */
async function feesFor(
  db: Database,
  { policy, product }: OpenPolicy,
  { admin, now }: Caller,
  { outcome, ending, effectiveAt, fromVersion, state }: Effect,
): Promise<FeeCharge[]> {
  const ended = { ...policy, terminatedAt: ending && effectiveAt };
  if (outcome !== 'ALLOWED' || isFreeOfFees(ended, product.definition.formats.timeZone)) return [];
  const before = (await findVersion(db, policy.policyId, fromVersion)).state;
  const [was, is] = [before, state].map((each) => scheduleOf(product, each)?.totals);
  return feesOn(product, state, ending ? 'cancellation' : 'adjustment', {
    samePrice: !ending && sameValue(was, is),
    beforeStart: now < policy.inceptedAt,
    online: !admin,
  });
}

function requireOngoing({ policy }: OpenPolicy, { now }: Caller): void {
  if (!isOngoing(policy, now))
    throw new ApiProblem(409, 'policy-ended', 'This policy has ended, or is ending.');
}

/** One that we make unasked and confirm at once, so it has no fee and nobody to screen. */
export function ownAdjustment(
  { policy, version }: OpenPolicy,
  now: Date,
  effect: Effect,
  cause: Pick<AdjustmentRow, 'type' | 'reason' | 'createdBy'>,
): AdjustmentRow {
  return {
    effectiveOn: null,
    ...effect,
    ...cause,
    adjustmentId: randomUUID(),
    policyId: policy.policyId,
    baseVersion: version.number,
    changes: [],
    fees: [],
    deferred: false,
    verificationClear: true,
    referral: null,
    checkIds: {},
    createdAt: now,
    expiresAt: now,
    confirmedAt: null,
  };
}

async function rowOf(
  db: Database,
  open: OpenPolicy,
  caller: Caller,
  effect: Effect,
  {
    type,
    changes,
    reason,
    createdBy,
  }: Pick<AdjustmentRow, 'type' | 'changes' | 'reason' | 'createdBy'>,
): Promise<AdjustmentRow> {
  const fees = await feesFor(db, open, caller, effect);
  return {
    effectiveOn: null,
    ...effect,
    fees,
    amountDue: effect.amountDue + feesToPay(fees),
    adjustmentId: randomUUID(),
    policyId: open.policy.policyId,
    baseVersion: open.version.number,
    type,
    changes,
    reason: type === 'CAN' ? reason : null,
    deferred: effect.effectiveAt > caller.now && effect.ending !== 'NTU',
    verificationClear: null,
    checkIds: {},
    referral: null,
    createdBy,
    createdAt: caller.now,
    expiresAt: expiryOf(open, caller),
    confirmedAt: null,
  };
}

export async function drawUp(
  db: Database,
  open: OpenPolicy,
  caller: Caller,
  request: NewAdjustment,
): Promise<AdjustmentRow> {
  const { adjustmentType: type, changes = [], reason = null } = request;
  requireOngoing(open, caller);
  const effect =
    type === 'CAN'
      ? await cancel(db, open, caller, request)
      : await amend(db, open, caller, type, request);
  return rowOf(db, open, caller, effect, { type, changes, reason, createdBy: actorOf(caller) });
}

/** A change that staff have reviewed, with today's sums. Their decision holds in the renewal window too. */
export async function drawUpAgain(
  db: Database,
  open: OpenPolicy,
  caller: Caller,
  earlier: AdjustmentRow,
): Promise<AdjustmentRow> {
  requireOngoing(open, caller);
  const { referral } = await holderOf(db, earlier);
  const hasStarted = earlier.type === 'SDA' && caller.now >= open.policy.inceptedAt;
  if (!referral || isUndecided(referral) || hasStarted)
    throw new ApiProblem(409, 'not-decided', 'This change has no decision that can be acted on.');
  const effect = await effectOf(db, open, caller, await stepsAgain(db, open, caller, earlier));
  return rowOf(db, open, caller, effect, earlier);
}
