// What an insurer needs when a claim is disputed: each answer beside the words that asked for it.
import { valueAt } from '#foundation/data.ts';
import {
  formPlace,
  quoterOf,
  spokenWording,
  summariseValue,
  wordingOf,
  type Place,
  type Question,
  type Translate,
  type Voice,
} from '#renderer/engine/index.ts';
import type { DisclosedAnswer } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { voiceOf, wordsOf, type Product } from '../product.ts';
import { recordKey } from '../proposal/changes/locate-answer.ts';
import { policyholderCode, profileCodeAt, toSectionAnswers } from '../proposal/state/disclosure.ts';
import type { AnswerRecord, ProposalState } from '../proposal/state/proposal.ts';
import { describeEligibility } from '../rating/describe.ts';
import { questionAsAsked, recordedPlace } from './as-asked.ts';
import { customerQuestions, storedAnswers, type StoredAnswer } from './stored-answers.ts';

/** What it takes to read a set of records. */
export interface Witness {
  /** For an answer that has no record. */
  language: string;
  /** The configurations that the records name, by hash. */
  products: ReadonlyMap<string, Product>;
  translator(language: string): Translate;
  roleOf(id: string): NonNullable<DisclosedAnswer['entered']>['role'];
}

export interface AnsweredTerms extends AnswerRecord {
  answers: Answers;
}

type Shown = Omit<DisclosedAnswer, 'shownToCustomer'>;

function headingOf(question: Question, { parent }: Place, voice: Voice): string | undefined {
  const dottedName = question.dottedName.split('.').slice(0, -1).join('.');
  if (!dottedName) return undefined;
  const { label, entry = label } = wordingOf({ ...question, dottedName }, voice);
  return parent?.entry === undefined ? label : `${entry} ${Number(parent.entry) + 1}`;
}

function asShown(
  current: Product,
  { place, value }: StoredAnswer,
  record: AnswerRecord | undefined,
  witness: Witness,
  quotable: (place: Place) => unknown,
): Shown {
  const earlier = record && witness.products.get(record.configHash);
  const asked = earlier && questionAsAsked(earlier, place, record);
  const [product, question] = asked ? [earlier, asked] : [current, place.question];
  const language = record?.language ?? witness.language;
  const voice = voiceOf(product, witness.translator(language), language);
  const quoter = quoterOf(current.questionnaire, place, voice, quotable);
  const { label = '', hint } = spokenWording(question, voice, quoter);
  const { definition } = product;
  const confirmsEligibility =
    question.formId === definition.settings.beforeWeBegin && question.input.validation?.accepted;
  const sameWidget = question.input.type === place.question.input.type;
  return {
    formId: place.question.formId,
    formTitle: voice.wording[question.formId]?.title ?? '',
    path: place.path.replace(/^[^.]+\.(\d+\.)?/, ''),
    heading: headingOf(question, place, voice),
    label,
    hint,
    ...(confirmsEligibility && {
      criteria: describeEligibility(definition, wordsOf(product, language).product),
    }),
    value,
    text: summariseValue(sameWidget ? question : place.question, value, voice),
    configHash: product.hash,
    language,
    entered: record && { at: record.at, by: record.by, role: witness.roleOf(record.by) },
  };
}

/** Every answer of a state that is written in `product`, and then the terms that were accepted. */
export function disclosureRecord(
  product: Product,
  { disclosure, records }: ProposalState,
  terms: AnsweredTerms | undefined,
  witness: Witness,
): DisclosedAnswer[] {
  const seen = customerQuestions(product);
  const stored = toSectionAnswers(product.definition.sections, disclosure);
  const quotable = ({ question, keys }: Place): unknown =>
    seen.has(question.id) ? valueAt(stored, keys) : undefined;
  const answers = product.questionnaire.sections
    .flatMap((section) => storedAnswers(formPlace(section), stored[section.id]))
    .map((answer) => {
      const { place } = answer;
      const record = records[recordKey(product, disclosure, recordedPlace(place))];
      const profileCode = profileCodeAt(disclosure, place);
      return {
        ...asShown(product, answer, record, witness, quotable),
        ...(profileCode !== policyholderCode && { profileCode }),
        shownToCustomer: seen.has(place.question.id),
      };
    });

  const checklist = product.questionnaire.forms.get(product.definition.settings.termsChecklist);
  const accepted = (checklist ? storedAnswers(formPlace(checklist), terms?.answers) : []).map(
    (answer) => ({
      ...asShown(product, answer, terms, witness, quotable),
      shownToCustomer: seen.has(answer.place.question.id),
    }),
  );
  return [...answers, ...accepted];
}
