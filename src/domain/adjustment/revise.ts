// Works out a policy's next version from the changes asked for, on the term's own tariff.
import type { LocalDate } from '#renderer/engine/calendar.ts';
import type { Evaluation } from '#renderer/engine/evaluation.ts';
import type { Place } from '#renderer/engine/places.ts';
import type { Adjustment, Change } from '#schemas/generated/api.ts';
import type { ManagementSection, ValidationProfile } from '#schemas/generated/config.ts';
import type { Product, Situation } from '../product.ts';
import { editState, keepWhatApplies } from '../proposal/apply-changes.ts';
import { mergeStates, type Sides } from '../proposal/merge.ts';
import { allProblems, evaluateDisclosure, startDateOf } from '../proposal/proposal.ts';
import type { AnswerRecord, ProposalState } from '../proposal/proposal.ts';
import type { Refusal } from '../proposal/refusals.ts';
import { rate } from '../rating/rate.ts';
import { offeredSections, placeOfRole } from './management.ts';

export interface Amendment {
  type: 'MTA' | 'SDA';
  changes: Change[];
  hasStarted: boolean;
  /** The day that an admin has chosen. */
  day?: LocalDate;
  situation: Situation;
  record: AnswerRecord;
}

export interface Revision {
  state: ProposalState;
  /** Those of the sections that changed, and the new answers as they stand on the effective day. */
  profiles: ValidationProfile[];
  onEffectiveDay: Evaluation;
}

const codesOf = ({ disclosure }: ProposalState): string =>
  disclosure.others.map(({ profileCode }) => profileCode).join();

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

/** It has no rating if an answer is missing or invalid. */
function rated(
  product: Product,
  state: ProposalState,
  evaluation: Evaluation,
  type: Amendment['type'],
): ProposalState {
  const { definition } = product;
  // A replacement car is held to the day of the change by a validation profile, not to the term's start.
  const startDate = placeOfRole(product, definition.settings.roles.startDate)?.path;
  const isValid = allProblems(evaluation).every(
    ({ place }) => type === 'MTA' && place.path === startDate,
  );
  return { ...state, rating: isValid ? rate(definition, evaluation, state.disclosure) : undefined };
}

/** Carries a change into the version after it, whose own answers win where both gave one. */
export function carryForward(
  product: Product,
  sides: Sides<ProposalState>,
  situation: Situation,
): ProposalState {
  const merged = mergeStates(product.definition.sections, sides);
  const evaluation = evaluateDisclosure(product, merged.disclosure, situation);
  return rated(product, keepWhatApplies(product, merged, evaluation), evaluation, 'MTA');
}

/** Of a change and the later versions that it re-rates, in date order. */
export function outcomeOf(states: readonly ProposalState[]): Adjustment['outcome'] {
  if (states.every(({ rating }) => rating?.status === 'QUOTE')) return 'ALLOWED';
  return states.at(-1)?.rating?.status === 'REFERRAL' ? 'REFERRAL' : 'INVALID';
}

export function revise(
  product: Product,
  before: ProposalState,
  amendment: Amendment,
): Revision | { refusals: Refusal[] } {
  const { type, changes, hasStarted, day, situation, record } = amendment;
  const { definition } = product;
  const edited = editState(product, before, { changes }, situation, record);
  if ('refusals' in edited) return edited;
  const { state, evaluation, changed } = edited;

  const offered = offeredSections(
    product,
    evaluateDisclosure(product, before.disclosure, situation),
    hasStarted,
  );
  const drivers = offered.find(
    ({ section }) => product.questionnaire.forms.get(section)?.kind === 'loop',
  );
  const driversChanged = codesOf(state) !== codesOf(before);
  const refusals: Refusal[] = [
    ...changed
      .filter((place) => outOfReach(product, type, offered, place))
      .map((place) => ({ place, code: 'forbidden' })),
    ...(driversChanged && !drivers ? [{ path: 'profileCode', code: 'forbidden' }] : []),
    ...(changes.some(({ changeType }) => changeType === 'SELECT_PAYMENT_SCHEDULE')
      ? [{ path: 'paymentScheduleType', code: 'forbidden' }]
      : []),
  ];
  if (refusals.length > 0) return { refusals };

  const touched = offered.filter(
    (each) =>
      changed.some(({ question }) => question.formId === each.section) ||
      (driversChanged && each === drivers),
  );
  const today = day ?? ((!hasStarted && startDateOf(product, state)) || situation.today);
  return {
    state: rated(product, state, evaluation, type),
    profiles: definition.settings.management.validationProfiles.filter(({ id }) =>
      touched.some(({ validationProfile }) => validationProfile === id),
    ),
    onEffectiveDay: evaluateDisclosure(product, state.disclosure, { ...situation, today }),
  };
}
