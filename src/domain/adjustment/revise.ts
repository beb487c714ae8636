// Works out a policy's next version from the changes asked for, on the term's own tariff.
import type { LocalDate } from '#renderer/engine/calendar.ts';
import type { Evaluation } from '#renderer/engine/evaluation.ts';
import type { Place } from '#renderer/engine/places.ts';
import type { Adjustment, Change } from '#schemas/generated/api.ts';
import type { ManagementSection, ValidationProfile } from '#schemas/generated/config.ts';
import type { Product, Situation } from '../product.ts';
import { editState } from '../proposal/apply-changes.ts';
import { allProblems, evaluateDisclosure, startDateOf } from '../proposal/proposal.ts';
import type { AnswerRecord, ProposalState } from '../proposal/proposal.ts';
import type { Refusal } from '../proposal/refusals.ts';
import { rate } from '../rating/rate.ts';
import { offeredSections, placeOfRole } from './management.ts';

export interface Amendment {
  type: 'MTA' | 'SDA';
  changes: Change[];
  hasStarted: boolean;
  situation: Situation;
  record: AnswerRecord;
}

export interface Revision {
  state: ProposalState;
  outcome: Adjustment['outcome'];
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

export function revise(
  product: Product,
  before: ProposalState,
  amendment: Amendment,
): Revision | { refusals: Refusal[] } {
  const { type, changes, hasStarted, situation, record } = amendment;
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

  // A replacement car is held to the day of the change by a validation profile, not to the term's start.
  const startDate = placeOfRole(product, definition.settings.roles.startDate)?.path;
  const isValid = allProblems(evaluation).every(
    ({ place }) => type === 'MTA' && place.path === startDate,
  );
  const rating = isValid ? rate(definition, evaluation, state.disclosure) : undefined;
  const touched = offered.filter(
    (each) =>
      changed.some(({ question }) => question.formId === each.section) ||
      (driversChanged && each === drivers),
  );
  const today: LocalDate = (!hasStarted && startDateOf(product, state)) || situation.today;
  return {
    state: { ...state, rating },
    outcome: !rating ? 'INVALID' : rating.status === 'QUOTE' ? 'ALLOWED' : 'REFERRAL',
    profiles: definition.settings.management.validationProfiles.filter(({ id }) =>
      touched.some(({ validationProfile }) => validationProfile === id),
    ),
    onEffectiveDay: evaluateDisclosure(product, state.disclosure, { ...situation, today }),
  };
}
