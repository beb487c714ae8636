// A new customer's answers all at once, by section id, from someone who speaks for them.
import { isRecord, withValueAt } from '#foundation/data.ts';
import { onceFor } from '#foundation/memo.ts';
import {
  applyEdits,
  buildQuestionnaire,
  formPlace,
  shapeProblems,
  visiblePlaces,
  type Evaluation,
  type PlacedProblem,
} from '#renderer/engine/index.ts';
import type { FieldError } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { environmentOf, questionsFor, visitor, voiceOf, type Product } from '../../product.ts';
import { allProblems, settle, type AnswerRecord, type ProposalState } from '../state/proposal.ts';
import type { Reader } from '../views/quote-view.ts';
import { keepWhatApplies } from './apply-changes.ts';
import { describeFault, outline, straySections } from './example.ts';
import { answersTo } from './known-answers.ts';
import { recordKey } from './locate-answer.ts';

export interface WholeAnswers {
  answers: Answers;
  record: AnswerRecord;
  /** The names of the questions to which only the customer can say yes. */
  consents: readonly string[];
}

/** Staff's questions are not in it, so an answer to one is refused like a misspelt name. */
const visitorsSections = onceFor(
  (product: Product) => buildQuestionnaire(questionsFor(product, visitor)).sections,
);

function withoutConsents(evaluation: Evaluation, { answers, consents }: WholeAnswers): Answers {
  const ticks = evaluation.questionnaire.sections
    .flatMap((section) => visiblePlaces(evaluation, formPlace(section)))
    .filter(({ keys: [, name = ''] }) => consents.includes(name))
    .filter((place) => (evaluation.reading(place).value ?? place.question.input.default) === true);
  const unticked = ticks.reduce((all: unknown, { keys }) => withValueAt(all, keys, false), answers);
  return isRecord(unticked) ? unticked : answers;
}

/** Validates and prices them as a visitor's. Each error's path starts with its section's id. */
export function quoteAnswers(
  product: Product,
  given: WholeAnswers,
  { today, language, translate }: Omit<Reader, 'viewer'>,
): { state: ProposalState } | { errors: FieldError[] } {
  const environment = environmentOf(product, { today, language, viewer: visitor });
  const enter = (answers: Answers): ReturnType<typeof applyEdits> =>
    applyEdits(
      environment,
      {},
      product.questionnaire.sections
        .map((section) => ({ place: formPlace(section), value: answers[section.id] ?? undefined }))
        .filter(({ value }) => value !== undefined),
    );
  const voice = voiceOf(product, translate, language);
  const sections = visitorsSections(product);
  const faulty = (problems: readonly PlacedProblem[]): FieldError[] => [
    ...straySections(sections, given.answers, translate),
    ...problems.map((problem) => describeFault(problem, voice)),
  ];

  const misshapen = sections.flatMap((form) =>
    shapeProblems(formPlace(form), given.answers[form.id]),
  );
  // What is not even the right kind of thing cannot be read any further.
  if (misshapen.some(({ code }) => code !== 'unknown')) return { errors: faulty(misshapen) };

  const known = answersTo(
    sections.map(({ id, input }) => ({ ...input, name: id })),
    given.answers,
  );
  const sent = enter(known);
  const denied = sent.refusals.filter(({ code }) => code === 'forbidden' || code === 'readOnly');
  const errors = faulty([...misshapen, ...denied, ...allProblems(sent.evaluation)]);
  if (errors.length > 0) return { errors };

  const answers = withoutConsents(sent.evaluation, { ...given, answers: known });
  const { evaluation, changed } = answers === known ? sent : enter(answers);
  const state = outline(product, { answers });
  const records = changed.map((place) => [
    recordKey(product, state.disclosure, place),
    { ...given.record, questionId: place.question.id },
  ]);
  const kept = keepWhatApplies(
    product,
    { ...state, records: Object.fromEntries(records) },
    evaluation,
  );
  return { state: settle(product, kept, evaluation, true) };
}
