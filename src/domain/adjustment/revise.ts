// Works out a policy's next version from the changes asked for, on the term's own tariff.
import type { LocalDate } from '#foundation/calendar.ts';
import { sameValue } from '#foundation/data.ts';
import type { Evaluation, Place } from '#renderer/engine/index.ts';
import type { Adjustment, Change, PlateOverride } from '#schemas/generated/api.ts';
import type { ManagementSection, ValidationProfile } from '#schemas/generated/config.ts';
import type { Product, Situation } from '../product.ts';
import { editState } from '../proposal/changes/apply-changes.ts';
import { mergeStates, type Sides } from '../proposal/changes/merge.ts';
import { readChanges } from '../proposal/changes/read-changes.ts';
import type { Refusal } from '../proposal/changes/refusals.ts';
import { driversDiffer } from '../proposal/state/disclosure.ts';
import { evaluateDisclosure, startDateOf } from '../proposal/state/proposal.ts';
import type { AnswerRecord, ProposalState } from '../proposal/state/proposal.ts';
import { offeredSections, placeOfRole } from './management.ts';
import { changingOn, rerate, type Judged } from './rerate.ts';

export interface Amendment {
  type: 'MTA' | 'SDA';
  changes: Change[];
  plateOverride?: PlateOverride;
  hasStarted: boolean;
  /** The day that it takes effect. A start date adjustment gives its own. */
  day: LocalDate;
  situation: Situation;
  record: AnswerRecord;
}

export interface Revision extends Judged {
  /** Those of the sections that changed, and the new answers as they stand on the effective day. */
  profiles: ValidationProfile[];
  onEffectiveDay: Evaluation;
}

function outOfReach(
  product: Product,
  type: Amendment['type'],
  offered: ManagementSection[],
  place: Place,
): boolean {
  const { roles } = product.definition.settings;
  const { formId, dottedName, input } = place.question;
  const isStartDate = place.path === placeOfRole(product, roles.startDate)?.path;
  if (isStartDate !== (type === 'SDA')) return true;
  // Add-ons and the excess have screens of their own, outside the sections.
  if (input.meta?.coverCode || dottedName === roles.voluntaryExcess) return false;
  return !offered.some(({ section }) => section === formId);
}

/** Carries a change into the version after it, whose own answers win where both gave one. */
export function carryForward(
  product: Product,
  { was, now, edited }: Sides<Judged>,
  day: LocalDate,
  situation: Situation,
): Judged {
  const states = { was: was.state, now: now.state, edited: edited.state };
  const draft = mergeStates(product.definition.sections, states);
  const joining = changingOn(product, edited, now.tenure.day && day);
  return rerate(product, { before: now, draft, joining }, situation, 'MTA');
}

/** Of a change and the later versions that it re-rates, in date order. */
export function outcomeOf(states: readonly ProposalState[]): Adjustment['outcome'] {
  if (states.every(({ rating }) => rating?.status === 'QUOTE')) return 'ALLOWED';
  return states.at(-1)?.rating?.status === 'REFERRAL' ? 'REFERRAL' : 'INVALID';
}

/** A start date adjustment moves the start and nothing else. No adjustment changes how it is paid. */
function refusedChoices(
  { definition }: Product,
  before: ProposalState,
  { type, changes }: Amendment,
): Refusal[] {
  const { coverChoices } = readChanges(definition, before, changes).state;
  const refused = {
    coverCode: type === 'SDA' && !sameValue(coverChoices, before.coverChoices),
    paymentScheduleType: changes.some(({ changeType }) => changeType === 'SELECT_PAYMENT_SCHEDULE'),
  };
  return Object.entries(refused).flatMap(([path, is]) => (is ? [{ path, code: 'forbidden' }] : []));
}

export function revise(
  product: Product,
  base: Judged,
  amendment: Amendment,
): Revision | { refusals: Refusal[] } {
  const { type, changes, plateOverride, hasStarted, day, situation, record } = amendment;
  const { definition } = product;
  const before = base.state;
  const joining = changingOn(product, base, day);
  const edited = editState(
    product,
    before,
    { changes, plateOverride },
    { ...situation, tenure: joining },
    record,
  );
  if ('refusals' in edited) return edited;
  const { state, changed } = edited;

  const offered = offeredSections(
    product,
    evaluateDisclosure(product, before.disclosure, situation),
    hasStarted,
  );
  const drivers = offered.find(
    ({ section }) => product.questionnaire.forms.get(section)?.kind === 'loop',
  );
  const driversChanged = driversDiffer(before.disclosure, state.disclosure);
  const refusals: Refusal[] = [
    ...changed
      .filter((place) => outOfReach(product, type, offered, place))
      .map((place) => ({ place, code: 'forbidden' })),
    ...(driversChanged && (!drivers || type === 'SDA')
      ? [{ path: 'profileCode', code: 'forbidden' }]
      : []),
    ...refusedChoices(product, before, amendment),
  ];
  if (refusals.length > 0) return { refusals };

  const touched = offered.filter(
    (each) =>
      changed.some(({ question }) => question.formId === each.section) ||
      (driversChanged && each === drivers),
  );
  const today = (type === 'SDA' && startDateOf(product, state)) || day;
  return {
    ...rerate(product, { before: base, draft: state, joining }, situation, type),
    profiles: definition.settings.management.validationProfiles.filter(({ id }) =>
      touched.some(({ validationProfile }) => validationProfile === id),
    ),
    onEffectiveDay: evaluateDisclosure(product, state.disclosure, { ...situation, today }),
  };
}
