// Changes the version that holds on the effective date, and carries the change into each later one.
import type { Stretch } from '#domain/adjustment/corrections.ts';
import { isDiscardable } from '#domain/adjustment/discardable.ts';
import {
  effectiveDaysOf,
  effectiveInstant,
  limitBrokenBy,
} from '#domain/adjustment/effective-date.ts';
import { profileErrors } from '#domain/adjustment/management.ts';
import type { Judged } from '#domain/adjustment/rerate.ts';
import { carryForward, outcomeOf, revise, type Amendment } from '#domain/adjustment/revise.ts';
import { terminateFrom } from '#domain/policy/cancellation.ts';
import { termFrom } from '#domain/policy/policy.ts';
import { timelineFrom } from '#domain/policy/timeline.ts';
import { wordsOf } from '#domain/product.ts';
import { startDateOf, type ProposalState } from '#domain/proposal/state/proposal.ts';
import type { LocalDate } from '#foundation/calendar.ts';
import { sameValue } from '#foundation/data.ts';
import { dateAt } from '#foundation/zone.ts';
import type { NewAdjustment } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import { ApiProblem, found, invalidField, type Database } from '#server/platform/index.ts';
import {
  judgedVersions,
  managementOf,
  onPolicy,
  type OpenPolicy,
  type VersionRow,
} from '#server/policies/index.ts';
import { answerRecord, refuseChanges, requireOwnFiles } from '#server/quotes/index.ts';
import { costOfChange, endingEffect, free, readDay, zoneOf, type Effect } from './effect.ts';

interface Step {
  effectiveAt: Date;
  before: Judged;
  after: Judged;
}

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

export async function amend(
  db: Database,
  open: OpenPolicy,
  caller: Caller,
  type: Amendment['type'],
  request: NewAdjustment,
): Promise<Effect> {
  const { policy, product } = open;
  const { now, today } = caller;
  const moment = { now, timeZone: zoneOf(open) };
  requireChangeable(open, caller, type);
  const day = chosenDay(open, caller, request);
  const asked = effectiveInstant(policy, moment, day);
  const dayOf = (instant: Date): LocalDate => dateAt(instant, moment.timeZone);
  const situation = onPolicy(caller, open);
  const [holding, ...later] = timelineFrom(await judgedVersions(db, open, situation), asked);
  const base = found(holding, 'version');

  const reserved = { ...base, state: withCodesReserved(base.state, later) };
  const revision = revised(open, caller, reserved, {
    type,
    changes: request.changes ?? [],
    plateOverride: request.plateOverride,
    hasStarted: now >= policy.inceptedAt,
    day: dayOf(asked),
    situation,
    record: answerRecord(caller, product),
  });
  const { state } = revision;
  await requireOwnFiles(db, { ...policy, product, states: [base.state] }, caller, state);
  const start = type === 'SDA' && startDateOf(product, state);
  const effectiveAt = start ? termFrom(product.definition, start, now).inceptedAt : asked;

  const first: Step = { effectiveAt, before: base, after: revision };
  const steps = [first];
  for (const version of later) {
    const { before: was, after: edited } = steps.at(-1) ?? first;
    // A start that is put back takes with it whatever was dated before then.
    const from = version.effectiveAt > effectiveAt ? version.effectiveAt : effectiveAt;
    const after = carryForward(product, { was, now: version, edited }, dayOf(from), situation);
    steps.push({ effectiveAt: from, before: version, after });
  }
  const outcome = outcomeOf(steps.map(({ after }) => after.state));
  const laterVersions = steps
    .slice(1)
    .map((step) => ({ effectiveAt: step.effectiveAt.toISOString(), state: step.after.state }));
  const made = { fromVersion: base.number, state, laterVersions, outcome };
  const last = steps.at(-1) ?? first;
  if (
    outcome === 'REFERRAL' &&
    !isDiscardable(product, last.before, last.after.state.disclosure, situation)
  )
    return { ...(await endingEffect(db, open, terminateFrom(policy, moment))), ...made };

  const stretchOf = (step: Step): Stretch => ({
    from: dayOf(step.effectiveAt),
    before: step.before.state,
    after: step.after.state,
  });
  const cost =
    outcome === 'ALLOWED'
      ? await costOfChange(db, open, [stretchOf(first), ...steps.slice(1).map(stretchOf)], today)
      : free;
  return { ...made, ...cost, effectiveAt, ending: null };
}
