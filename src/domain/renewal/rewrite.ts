// Answers that a renewal works out for itself, which no read-only rule holds back.
import { isRecord, sameValue, valueAt, withValueAt } from '#foundation/data.ts';
import type { Place } from '#renderer/engine/index.ts';
import type { Product } from '../product.ts';
import { locateAnswer, recordKey } from '../proposal/changes/locate-answer.ts';
import {
  fromSectionAnswers,
  toSectionAnswers,
  type Disclosure,
} from '../proposal/state/disclosure.ts';
import type { AnswerRecord, ProposalState } from '../proposal/state/proposal.ts';

export interface Rewrite {
  path: string;
  value: unknown;
  /** An additional driver's. */
  profileCode?: string;
}

export function readAnswer(
  product: Product,
  disclosure: Disclosure,
  address: Omit<Rewrite, 'value'>,
): { place: Place; value: unknown } | undefined {
  const place = locateAnswer(product, disclosure, address)?.place;
  const answers = toSectionAnswers(product.definition.sections, disclosure);
  return place && { place, value: valueAt(answers, place.path.split('.')) };
}

export function rewrite(
  product: Product,
  before: ProposalState,
  rewrites: readonly Rewrite[],
  record: AnswerRecord,
): ProposalState {
  const { sections } = product.definition;
  const profileCodes = before.disclosure.others.map(({ profileCode }) => profileCode);
  return rewrites.reduce((state, { value, ...address }) => {
    const { disclosure } = state;
    const old = readAnswer(product, disclosure, address);
    if (!old || sameValue(old.value, value)) return state;
    const { place } = old;
    const keys = place.path.split('.');
    const answers = withValueAt(toSectionAnswers(sections, disclosure), keys, value);
    const recorded = { ...record, questionId: place.question.id };
    return {
      ...state,
      disclosure: fromSectionAnswers(sections, isRecord(answers) ? answers : {}, profileCodes),
      records: { ...state.records, [recordKey(product, disclosure, place)]: recorded },
    };
  }, before);
}
