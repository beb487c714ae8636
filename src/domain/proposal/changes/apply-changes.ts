import { sameValue, valueAt, valueAtPath, withValueAt } from '#foundation/data.ts';
import {
  applyEdits,
  formPlace,
  keptSections,
  type Edit,
  type Evaluation,
  type Place,
} from '#renderer/engine/index.ts';
import { definitionOf } from '#renderer/widgets/index.ts';
import type { Change, ProposalUpdate } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { environmentOf, type Product, type Situation } from '../../product.ts';
import { availableCovers } from '../../rating/underwrite.ts';
import { platedCarOf } from '../../vehicles/plated-car.ts';
import {
  byOwner,
  driversDiffer,
  fromSectionAnswers,
  policyholderCode,
  profileCodeAt,
  toSectionAnswers,
} from '../state/disclosure.ts';
import { settle, type AnswerRecord, type ProposalState } from '../state/proposal.ts';
import { knownAnswers } from './known-answers.ts';
import { locateAnswer, recordKey } from './locate-answer.ts';
import { readChanges, type Intent } from './read-changes.ts';
import { withProfileCode, type Refusal } from './refusals.ts';

function withCoverStart(product: Product, { changes = [], coverStart }: ProposalUpdate): Change[] {
  if (coverStart === undefined) return changes;
  const update = { path: product.definition.settings.roles.startDate, value: coverStart };
  return [...changes, { changeType: 'START_DATE_CHANGE', update }];
}

function toEdits(product: Product, intent: Intent, stored: Answers): [Edit[], Refusal[]] {
  const edits: Edit[] = [];
  const unknown: Refusal[] = [];
  for (const { value, ...address } of intent.updates) {
    const { place, parts = [] } = locateAnswer(product, intent.state.disclosure, address) ?? {};
    const knownParts = (place && definitionOf(place.question.input)?.parts) ?? [];
    if (!place || (parts.length > 0 && !knownParts.includes(parts.join('.')))) {
      unknown.push({ path: address.path, code: 'unknown', profileCode: address.profileCode });
      continue;
    }
    const earlier = edits.findLast((edit) => edit.place.path === place.path);
    const whole = earlier ? earlier.value : valueAt(stored, place.keys);
    edits.push({ place, value: withValueAt(whole, parts, value) });
  }
  return [edits, unknown];
}

/** The answers that would be replaced although their sender has not seen what they now are. */
function changedElsewhere(
  product: Product,
  { state, updates }: Intent,
  changed: readonly Place[],
  situation: Situation,
): Refusal[] {
  const based = updates.filter(({ was }) => was !== undefined);
  if (based.length === 0) return [];
  // Only what this viewer is told of, or a refusal would give a hidden answer away.
  const known = knownAnswers(product, state.disclosure, situation);
  const answers = toSectionAnswers(product.definition.sections, known);
  return based.flatMap(({ was, ...address }) => {
    const { place, parts = [] } = locateAnswer(product, known, address) ?? {};
    if (!place || !changed.some(({ path }) => `${path}.`.startsWith(`${place.path}.`))) return [];
    if (sameValue(was, valueAt(answers, [...place.keys, ...parts]))) return [];
    const profileCode = profileCodeAt(known, place);
    const owner = profileCode === policyholderCode ? {} : { profileCode };
    return [{ path: address.path, code: 'changedElsewhere', ...owner }];
  });
}

function isOnOffer({ definition }: Product, evaluation: Evaluation, coverId: string): boolean {
  return availableCovers(evaluation, definition.underwriting).includes(coverId);
}

/** Choices that the answers, or who is asking, rule out. */
function refusedChoices(
  product: Product,
  before: ProposalState,
  after: ProposalState,
  evaluation: Evaluation,
): Refusal[] {
  const seesDrivers = evaluation.questionnaire.sections.some(
    (section) => section.kind === 'loop' && evaluation.visible(formPlace(section)),
  );
  if (driversDiffer(before.disclosure, after.disclosure) && !seesDrivers) {
    return [{ path: 'profileCode', code: 'forbidden' }];
  }
  return Object.entries(after.coverChoices)
    .filter(
      ([id, chosen]) => chosen && !before.coverChoices[id] && !isOnOffer(product, evaluation, id),
    )
    .map(() => ({ path: 'coverCode', code: 'unavailableCover' }));
}

/** Stores what applies, and forgets the records and choices of whatever no longer does. */
export function keepWhatApplies(
  product: Product,
  state: ProposalState,
  evaluation: Evaluation,
): ProposalState {
  const { sections } = product.definition;
  const profileCodes = state.disclosure.others.map(({ profileCode }) => profileCode);
  const disclosure = fromSectionAnswers(sections, keptSections(evaluation), profileCodes);
  const owners = byOwner(disclosure);
  const isAnswered = (key: string): boolean => valueAtPath(owners, key) !== undefined;
  const records = Object.keys(state.records).every(isAnswered)
    ? state.records
    : Object.fromEntries(Object.entries(state.records).filter(([key]) => isAnswered(key)));
  const choices = Object.entries(state.coverChoices).filter(([id]) =>
    isOnOffer(product, evaluation, id),
  );
  return {
    ...state,
    disclosure,
    records,
    coverChoices: Object.fromEntries(choices),
  };
}

export interface Edited {
  state: ProposalState;
  evaluation: Evaluation;
  changed: Place[];
}

/** Makes all of the changes or none, and leaves the rating as it was. */
export function editState(
  product: Product,
  before: ProposalState,
  request: ProposalUpdate,
  situation: Situation,
  record: AnswerRecord,
): Edited | { refusals: Refusal[] } {
  const intent = readChanges(product.definition, before, withCoverStart(product, request));
  const { disclosure } = intent.state;
  const stored = toSectionAnswers(product.definition.sections, disclosure);
  const [edits, unknown] = toEdits(product, intent, stored);
  const edited = applyEdits(environmentOf(product, situation, stored, disclosure), stored, edits);
  const refusals = [
    ...intent.refusals,
    ...unknown,
    ...(request.plateOverride && !situation.viewer.admin
      ? [{ path: 'plateOverride', code: 'forbidden' }]
      : []),
    ...edited.refusals.map((refusal) => withProfileCode(disclosure, refusal)),
    ...refusedChoices(product, before, intent.state, edited.evaluation),
  ];
  if (refusals.length > 0) return { refusals };
  const overtaken = changedElsewhere(product, intent, edited.changed, situation);
  if (overtaken.length > 0) return { refusals: overtaken };

  const records = { ...before.records };
  for (const place of edited.changed) {
    records[recordKey(product, disclosure, place)] = { ...record, questionId: place.question.id };
  }
  const state = keepWhatApplies(product, { ...intent.state, records }, edited.evaluation);
  if (request.plateOverride) state.vouchedCar = platedCarOf(product.definition, state.disclosure);
  return { state, evaluation: edited.evaluation, changed: edited.changed };
}

export function applyChanges(
  product: Product,
  before: ProposalState,
  request: ProposalUpdate,
  situation: Situation,
  record: AnswerRecord,
): Edited | { refusals: Refusal[] } {
  const edited = editState(product, before, request, situation, record);
  if ('refusals' in edited) return edited;
  const state = settle(product, edited.state, edited.evaluation, request.applyRating ?? false);
  return { ...edited, state };
}
