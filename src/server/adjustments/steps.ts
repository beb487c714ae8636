// A change alters the version that holds on its effective date, and is carried into each later one.
import { effectiveInstant } from '#domain/adjustment/effective-date.ts';
import { changingOn, rerate, type Judged } from '#domain/adjustment/rerate.ts';
import { carryForward, outcomeOf, type Amendment } from '#domain/adjustment/revise.ts';
import { termFrom } from '#domain/policy/policy.ts';
import { timelineFrom } from '#domain/policy/timeline.ts';
import { mergeStates } from '#domain/proposal/changes/merge.ts';
import { startDateOf } from '#domain/proposal/state/proposal.ts';
import type { Acceptance } from '#domain/referral/acceptance.ts';
import type { LocalDate } from '#foundation/calendar.ts';
import { dateAt } from '#foundation/zone.ts';
import type { Adjustment } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import { found, type Database } from '#server/platform/index.ts';
import {
  findVersion,
  judgedVersions,
  onPolicy,
  type OpenPolicy,
  type VersionRow,
} from '#server/policies/index.ts';
import { zoneOf } from './effect.ts';
import type { AdjustmentRow } from './tables.ts';

export type Changer = Pick<Caller, 'now' | 'today' | 'viewer' | 'language' | 'translate'>;

export interface Step {
  effectiveAt: Date;
  before: Judged;
  after: Judged;
}

export interface Steps {
  type: Amendment['type'];
  /** The day that staff chose, if they did. */
  effectiveOn: LocalDate | null;
  fromVersion: number;
  steps: [Step, ...Step[]];
}

/** Changes the version that holds on `day`. `later` are those that follow it. */
type Alter = (base: Judged, day: LocalDate, later: readonly VersionRow[]) => Judged;

export const lastOf = ({ steps }: Steps): Step => steps.at(-1) ?? steps[0];

export const outcomeOfSteps = ({ steps }: Steps): Adjustment['outcome'] =>
  outcomeOf(steps.map(({ after }) => after.state));

export async function stepsOf(
  db: Database,
  open: OpenPolicy,
  changer: Changer,
  { type, effectiveOn }: Pick<Steps, 'type' | 'effectiveOn'>,
  alter: Alter,
): Promise<Steps> {
  const { policy, product } = open;
  const moment = { now: changer.now, timeZone: zoneOf(open) };
  const asked = effectiveInstant(policy, moment, effectiveOn ?? undefined);
  const dayOf = (instant: Date): LocalDate => dateAt(instant, moment.timeZone);
  const situation = onPolicy(changer, open);
  const [holding, ...later] = timelineFrom(await judgedVersions(db, open, situation), asked);
  const base = found(holding, 'version');
  const revision = alter(base, dayOf(asked), later);
  const start = type === 'SDA' && startDateOf(product, revision.state);
  const effectiveAt = start ? termFrom(product.definition, start, moment.now).inceptedAt : asked;

  const steps: Steps['steps'] = [{ effectiveAt, before: base, after: revision }];
  for (const version of later) {
    const { before: was, after: edited } = steps.at(-1) ?? steps[0];
    // A start that is put back takes with it whatever was dated before then.
    const from = version.effectiveAt > effectiveAt ? version.effectiveAt : effectiveAt;
    const after = carryForward(product, { was, now: version, edited }, dayOf(from), situation);
    steps.push({ effectiveAt: from, before: version, after });
  }
  return { type, effectiveOn, fromVersion: base.number, steps };
}

/** An earlier change, made to the policy as it is now. An answer given since then stands. */
export async function stepsAgain(
  db: Database,
  open: OpenPolicy,
  changer: Changer,
  row: AdjustmentRow,
): Promise<Steps> {
  const { product } = open;
  const type = row.type === 'SDA' ? 'SDA' : 'MTA';
  const was = (await findVersion(db, row.policyId, row.fromVersion)).state;
  return stepsOf(db, open, changer, { type, effectiveOn: row.effectiveOn }, (before, day) => {
    const sides = { was, now: before.state, edited: row.state };
    const draft = mergeStates(product.definition.sections, sides);
    const joining = changingOn(product, before, day);
    return rerate(product, { before, draft, joining }, onPolicy(changer, open), type);
  });
}

/** The same change on an underwriter's terms, which hold from its effective date on. */
export function onTerms(
  open: OpenPolicy,
  changer: Changer,
  made: Steps,
  acceptance: Acceptance,
): Steps {
  const accept = (step: Step, type: Steps['type']): Step => {
    const { before, after } = step;
    const change = { before, draft: { ...after.state, acceptance }, joining: after.tenure };
    return { ...step, after: rerate(open.product, change, onPolicy(changer, open), type) };
  };
  const [first, ...later] = made.steps;
  return {
    ...made,
    steps: [accept(first, made.type), ...later.map((each) => accept(each, 'MTA'))],
  };
}
