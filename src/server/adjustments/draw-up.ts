// Works out what a change would do. Nothing happens to the policy until it is confirmed.
import { randomUUID } from 'node:crypto';
import { profileErrors } from '#domain/adjustment/management.ts';
import { priceChange } from '#domain/adjustment/price-change.ts';
import { totalOf } from '#domain/adjustment/proration.ts';
import { revise } from '#domain/adjustment/revise.ts';
import {
  isKnownReason,
  terminateFrom,
  terminateFromStart,
  type Termination,
} from '#domain/policy/cancellation.ts';
import { isOngoing, termFrom } from '#domain/policy/policy.ts';
import { wordsOf } from '#domain/product.ts';
import { startDateOf } from '#domain/proposal/proposal.ts';
import { addDays, isLocalDate, type LocalDate } from '#renderer/engine/calendar.ts';
import { sameValue } from '#renderer/engine/data.ts';
import { dateAt, startOfDay } from '#renderer/engine/zone.ts';
import type { NewAdjustment } from '#schemas/generated/api.ts';
import { findAccount } from '../accounts/queries.ts';
import type { Caller } from '../auth/access.ts';
import { actorOf } from '../auth/admin.ts';
import type { Database } from '../db/database.ts';
import { ApiProblem, invalidField, listErrors } from '../http/problem.ts';
import { paidTowards } from '../payments/payments.ts';
import type { OpenPolicy } from '../policies/service.ts';
import { cancellationOf, managementOf, onPolicy } from '../policies/view.ts';
import { answerRecord, refuse } from '../proposals/changes.ts';
import type { AdjustmentRow } from './tables.ts';

type Effect = Pick<
  AdjustmentRow,
  'state' | 'outcome' | 'effectiveAt' | 'ending' | 'proration' | 'amountDue'
>;

const zoneOf = ({ product }: OpenPolicy): string => product.definition.formats.timeZone;

export function claimInTheWay(): ApiProblem {
  return new ApiProblem(409, 'has-claim', 'A policy with a claim is cancelled through support.');
}

/** Cover that never ran is refunded whole. Otherwise the rest of the period is credited. */
export async function endingEffect(
  db: Database,
  open: OpenPolicy,
  { terminatedAt, ending }: Termination,
): Promise<Omit<Effect, 'outcome'>> {
  const { policy, version, product } = open;
  const ended = { state: version.state, effectiveAt: terminatedAt, ending };
  if (ending !== 'CANCELLED')
    return { ...ended, proration: null, amountDue: 0 - (await paidTowards(db, policy)) };
  const { billingDayMoves } = await findAccount(db, policy.accountId);
  const proration = priceChange(
    product,
    version.state,
    undefined,
    dateAt(terminatedAt, zoneOf(open)),
    billingDayMoves,
  );
  // Ending as a period begins means that the period is never billed, so there is nothing to credit.
  const isUnbilled =
    Number(terminatedAt) === Number(startOfDay(proration.periodStart, zoneOf(open)));
  const credited = isUnbilled ? { ...proration, lines: [] } : proration;
  return { ...ended, proration: credited, amountDue: totalOf(credited) };
}

function readDay(text: string, timeZone: string): LocalDate {
  const instant = new Date(text);
  if (isLocalDate(text)) return text;
  if (
    isLocalDate(text.slice(0, 10)) &&
    /(Z|[+-]\d\d:\d\d)$/.test(text) &&
    !Number.isNaN(Number(instant))
  ) {
    return dateAt(instant, timeZone);
  }
  throw invalidField(
    'effectiveAt',
    'invalid',
    'It must be an ISO date, or a date-time with its offset.',
  );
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
  if (day && options.latestDate && day > options.latestDate) {
    throw invalidField('effectiveAt', 'latest', `It cannot be after ${options.latestDate}.`);
  }
  const termination =
    options.rule === 'Standard'
      ? terminateFrom(open.policy, moment, day)
      : terminateFromStart(open.policy, moment);
  return { ...(await endingEffect(db, open, termination)), outcome: 'ALLOWED' };
}

async function amend(
  db: Database,
  open: OpenPolicy,
  caller: Caller,
  type: 'MTA' | 'SDA',
  request: NewAdjustment,
): Promise<Effect> {
  const { policy, version, product } = open;
  const { now, language } = caller;
  const management = managementOf(open, caller);
  const hasStarted = now >= policy.inceptedAt;
  if (!management)
    throw new ApiProblem(403, 'management-off', 'Policies cannot be changed online.');
  if (management.inRenewalWindow)
    throw new ApiProblem(409, 'in-renewal', 'The policy is about to renew.');
  if (type === 'SDA' && hasStarted)
    throw new ApiProblem(409, 'already-started', 'Cover has already started.');
  if (request.effectiveAt)
    throw new ApiProblem(403, 'forbidden-change', 'effectiveAt: A change takes effect at once.');

  const { changes = [] } = request;
  const situation = onPolicy(caller, open);
  const revision = revise(product, version.state, {
    type,
    changes,
    hasStarted,
    situation,
    record: answerRecord(caller, product),
  });
  if ('refusals' in revision) refuse(product, revision.refusals, caller);
  const { state, outcome, profiles, onEffectiveDay } = revision;
  const errors = profiles.flatMap((profile) =>
    profileErrors(profile, onEffectiveDay, wordsOf(product, language).product),
  );
  if (errors.length > 0) throw new ApiProblem(422, 'profile-failed', listErrors(errors), errors);
  const isSame =
    sameValue(state.disclosure, version.state.disclosure) &&
    sameValue(state.coverChoices, version.state.coverChoices);
  if (isSame && type === 'MTA') throw new ApiProblem(422, 'no-changes', 'Nothing would change.');

  if (outcome === 'REFERRAL') {
    const termination = terminateFrom(policy, { now, timeZone: zoneOf(open) });
    return { ...(await endingEffect(db, open, termination)), state, outcome };
  }
  const from = (!hasStarted && startDateOf(product, state)) || caller.today;
  const effectiveAt = termFrom(product.definition, from, now).inceptedAt;
  const { billingDayMoves } = await findAccount(db, policy.accountId);
  const proration =
    outcome === 'ALLOWED'
      ? priceChange(product, version.state, state, from, billingDayMoves)
      : null;
  return {
    state,
    outcome,
    effectiveAt,
    ending: null,
    proration,
    amountDue: totalOf(proration ?? undefined),
  };
}

/** Its sums are for today, and for a policy that has or has not started, so it outlasts neither. */
function expiryOf(open: OpenPolicy, { now, today }: Caller): Date {
  const minutes = open.product.definition.settings.management.confirmWithinMinutes;
  const midnight = startOfDay(addDays(today, 1), zoneOf(open));
  return new Date(Math.min(Number(now) + minutes * 60_000, Number(midnight)));
}

export async function drawUp(
  db: Database,
  open: OpenPolicy,
  caller: Caller,
  request: NewAdjustment,
): Promise<AdjustmentRow> {
  const { adjustmentType: type, changes = [], reason = null } = request;
  if (!isOngoing(open.policy, caller.now))
    throw new ApiProblem(409, 'policy-ended', 'This policy has ended, or is ending.');
  const effect =
    type === 'CAN'
      ? await cancel(db, open, caller, request)
      : await amend(db, open, caller, type, request);
  return {
    ...effect,
    adjustmentId: randomUUID(),
    policyId: open.policy.policyId,
    baseVersion: open.version.number,
    type,
    changes,
    reason: type === 'CAN' ? reason : null,
    deferred: effect.effectiveAt > caller.now && effect.ending !== 'NTU',
    verificationClear: null,
    checkIds: {},
    createdBy: actorOf(caller),
    createdAt: caller.now,
    expiresAt: expiryOf(open, caller),
    confirmedAt: null,
  };
}
