// What a customer may change on a renewal.
import type { LocalDate } from '#foundation/calendar.ts';
import type { Evaluation, Place } from '#renderer/engine/index.ts';
import type { ProposalUpdate } from '#schemas/generated/api.ts';
import type { ValidationProfile } from '#schemas/generated/config.ts';
import { asksStartDate, placeOfRole } from '../adjustment/management.ts';
import type { Product, Situation } from '../product.ts';
import { editState } from '../proposal/changes/apply-changes.ts';
import type { Refusal } from '../proposal/changes/refusals.ts';
import { driversDiffer } from '../proposal/state/disclosure.ts';
import { allProblems, evaluateDisclosure, startDateOf } from '../proposal/state/proposal.ts';
import type { AnswerRecord, ProposalState } from '../proposal/state/proposal.ts';
import { priceRenewal } from './next-term.ts';

export type OnRenewal = Situation & { pricedOn: LocalDate };

/** The configured sections, and any other that lacks an answer. */
export function editableSections(
  product: Product,
  state: ProposalState,
  situation: OnRenewal,
): Set<string> {
  const { renewal, management } = product.definition.settings;
  const managed = management.sections.filter((each) => !asksStartDate(product, each));
  const problems = allProblems(evaluateDisclosure(product, state.disclosure, situation));
  return new Set([
    ...(renewal.sections?.map(({ id }) => id) ?? managed.map(({ section }) => section)),
    ...problems.map(({ place }) => place.question.formId),
  ]);
}

export interface EditedRenewal {
  state: ProposalState;
  /** Those of the sections that changed, and the answers as they stand on the new term's first day. */
  profiles: ValidationProfile[];
  onFirstDay: Evaluation;
}

export function changeRenewal(
  product: Product,
  before: ProposalState,
  update: ProposalUpdate,
  situation: OnRenewal,
  record: AnswerRecord,
): EditedRenewal | { refusals: Refusal[] } {
  const { sections, settings } = product.definition;
  const edited = editState(product, before, update, situation, record);
  if ('refusals' in edited) return edited;

  const editable = editableSections(product, before, situation);
  const startDate = placeOfRole(product, settings.roles.startDate)?.path;
  const isAllowed = ({ path, question }: Place): boolean =>
    path !== startDate && (editable.has(question.formId) || !!question.input.meta?.coverCode);
  const refusals: Refusal[] = edited.changed
    .filter((place) => !isAllowed(place))
    .map((place) => ({ place, code: 'forbidden' }));
  const managesDrivers = sections.some(({ id, repeat }) => repeat && editable.has(id));
  if (!managesDrivers && driversDiffer(before.disclosure, edited.state.disclosure))
    refusals.push({ path: 'profileCode', code: 'forbidden' });
  if (refusals.length > 0) return { refusals };

  const state = priceRenewal(product, edited.state, situation.pricedOn);
  const touched = settings.management.sections.filter(({ section }) =>
    edited.changed.some(({ question }) => question.formId === section),
  );
  const today = startDateOf(product, state) ?? situation.today;
  return {
    state,
    profiles: settings.management.validationProfiles.filter(({ id }) =>
      touched.some(({ validationProfile }) => validationProfile === id),
    ),
    onFirstDay: evaluateDisclosure(product, state.disclosure, { ...situation, today }),
  };
}
