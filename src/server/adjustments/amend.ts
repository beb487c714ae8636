// Checks a change that is asked for, and works out what it would do.
import type { Stretch } from '#domain/adjustment/corrections.ts';
import { isDiscardable } from '#domain/adjustment/discardable.ts';
import { effectiveDaysOf, limitBrokenBy } from '#domain/adjustment/effective-date.ts';
import { profileErrors } from '#domain/adjustment/management.ts';
import type { Judged } from '#domain/adjustment/rerate.ts';
import { revise, type Amendment } from '#domain/adjustment/revise.ts';
import { terminateFrom } from '#domain/policy/cancellation.ts';
import { wordsOf } from '#domain/product.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import type { LocalDate } from '#foundation/calendar.ts';
import { sameValue } from '#foundation/data.ts';
import { dateAt } from '#foundation/zone.ts';
import type { NewAdjustment } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import { ApiProblem, invalidField, type Database } from '#server/platform/index.ts';
import {
  managementOf,
  onPolicy,
  type OpenPolicy,
  type VersionRow,
} from '#server/policies/index.ts';
import { answerRecord, refuseChanges, requireOwnFiles } from '#server/quotes/index.ts';
import { costOfChange, endingEffect, free, readDay, zoneOf, type Effect } from './effect.ts';
import { withAcceptance } from './referrals.ts';
import { lastOf, outcomeOfSteps, stepsOf, type Changer, type Step, type Steps } from './steps.ts';

function requireChangeable(open: OpenPolicy, caller: Caller, type: Amendment['type']): void {
  const management = managementOf(open, caller);
  if (!management)
    throw new ApiProblem(403, 'management-off', 'Policies cannot be changed online.');
  if (management.inRenewalWindow)
    throw new ApiProblem(409, 'in-renewal', 'The policy is about to renew.');
  if (type === 'SDA' && caller.now >= open.policy.inceptedAt)
    throw new ApiProblem(409, 'already-started', 'Cover has already started.');
}

function chosenDay(
  open: OpenPolicy,
  caller: Caller,
  request: NewAdjustment,
): LocalDate | undefined {
  if (request.effectiveAt === undefined) return undefined;
  if (!caller.admin || request.adjustmentType === 'SDA')
    throw new ApiProblem(403, 'forbidden-change', 'effectiveAt: A change takes effect at once.');
  const days = effectiveDaysOf(open.product.definition, open.policy);
  const day = readDay(request.effectiveAt, zoneOf(open));
  const code = day ? limitBrokenBy(day, days, caller.today) : 'invalid';
  if (!code) return day;
  const key = `admin.effective.questions.date.${code}`;
  throw invalidField('effectiveAt', code, caller.translate(key, { days: days.daysAhead }));
}

function revised(
  { product }: OpenPolicy,
  caller: Caller,
  base: Judged,
  amendment: Amendment,
): Judged {
  const before = base.state;
  const revision = revise(product, base, amendment);
  if ('refusals' in revision) refuseChanges(product, revision.refusals, caller);
  const { state, profiles, onEffectiveDay } = revision;
  const errors = profiles.flatMap((profile) =>
    profileErrors(profile, onEffectiveDay, wordsOf(product, caller.language).product),
  );
  if (errors.length > 0) throw new ApiProblem(422, 'profile-failed', errors);
  const isSame =
    sameValue(state.disclosure, before.disclosure) &&
    sameValue(state.coverChoices, before.coverChoices);
  if (isSame && amendment.type === 'MTA')
    throw new ApiProblem(422, 'no-changes', 'Nothing would change.');
  return revision;
}

/** A driver added now must not take the code of one whom a later version adds. */
function withCodesReserved(state: ProposalState, later: readonly VersionRow[]): ProposalState {
  const taken = later.flatMap((each) => each.state.disclosure.others.map((one) => one.profileCode));
  return { ...state, retiredProfiles: [...new Set([...state.retiredProfiles, ...taken])] };
}

export async function effectOf(
  db: Database,
  open: OpenPolicy,
  caller: Changer,
  asked: Steps,
): Promise<Effect> {
  const { policy, product } = open;
  const moment = { now: caller.now, timeZone: zoneOf(open) };
  const taken = await withAcceptance(db, open, caller, asked);
  const { fromVersion, effectiveOn, steps } = taken;
  const [first, ...later] = steps;
  const outcome = outcomeOfSteps(taken);
  const laterVersions = later.map((step) => ({
    effectiveAt: step.effectiveAt.toISOString(),
    state: step.after.state,
  }));
  const made = { fromVersion, effectiveOn, state: first.after.state, laterVersions, outcome };
  const { before, after } = lastOf(taken);
  if (
    outcome === 'REFERRAL' &&
    !isDiscardable(product, before, after.state.disclosure, onPolicy(caller, open))
  )
    return { ...(await endingEffect(db, open, terminateFrom(policy, moment))), ...made };

  const stretchOf = (step: Step): Stretch => ({
    from: dateAt(step.effectiveAt, moment.timeZone),
    before: step.before.state,
    after: step.after.state,
  });
  const cost =
    outcome === 'ALLOWED'
      ? await costOfChange(db, open, [stretchOf(first), ...later.map(stretchOf)], caller.today)
      : free;
  return { ...made, ...cost, effectiveAt: first.effectiveAt, ending: null };
}

export async function amend(
  db: Database,
  open: OpenPolicy,
  caller: Caller,
  type: Amendment['type'],
  request: NewAdjustment,
): Promise<Effect> {
  const { policy, product } = open;
  requireChangeable(open, caller, type);
  const effectiveOn = chosenDay(open, caller, request) ?? null;
  const made = await stepsOf(db, open, caller, { type, effectiveOn }, (base, day, later) =>
    revised(
      open,
      caller,
      { ...base, state: withCodesReserved(base.state, later) },
      {
        type,
        changes: request.changes ?? [],
        plateOverride: request.plateOverride,
        hasStarted: caller.now >= policy.inceptedAt,
        day,
        situation: onPolicy(caller, open),
        record: answerRecord(caller, product),
      },
    ),
  );
  const [{ before, after }] = made.steps;
  await requireOwnFiles(db, { ...policy, product, states: [before.state] }, caller, after.state);
  return effectOf(db, open, caller, made);
}
