// One customer quotes under the old configuration, and comes back to their quote under the new.
import { visitor, type Product } from '#domain/product.ts';
import { keepWhatApplies } from '#domain/proposal/changes/apply-changes.ts';
import { carryOver } from '#domain/proposal/changes/carry-over.ts';
import { quoteExample } from '#domain/proposal/changes/example.ts';
import { toSectionAnswers } from '#domain/proposal/state/disclosure.ts';
import { allProblems, evaluateDisclosure, settle } from '#domain/proposal/state/proposal.ts';
import { valueAt } from '#foundation/data.ts';
import {
  evaluate,
  formPlace,
  visiblePlaces,
  type Evaluation,
  type Place,
  type PlacedProblem,
} from '#renderer/engine/index.ts';
import type { Example } from '#schemas/generated/config.ts';
import { answerAll, withAnswer } from '../population/answer-all.ts';
import type { Random } from '../population/random.ts';
import type { Survey } from '../population/survey.ts';
import { rowsRead } from './coverage/rows-read.ts';
import { outcomeOf, type QuoteOutcome } from './outcome.ts';

export interface Replay {
  before: QuoteOutcome;
  after: QuoteOutcome;
  /** The ids of the questions that they have not met, or that they must now answer. */
  asked: string[];
  /** The questions whose answers are now refused, each with its error's code. */
  invalid: string[];
  /** The rows of the tariff and its tables that are theirs, by name. */
  rows: Record<'before' | 'after', string[]>;
}

function isBlank(evaluation: Evaluation, place: Place): boolean {
  return (evaluation.typed(place) ?? undefined) === undefined;
}

function blanksOf(evaluation: Evaluation): Place[] {
  return evaluation.questionnaire.sections
    .flatMap((section) => visiblePlaces(evaluation, formPlace(section)))
    .filter((place) => place.question.kind === 'field' && isBlank(evaluation, place));
}

const faultOf = ({ place, code }: PlacedProblem): string => `${place.question.id} (${code})`;

/** `surveyOn` surveys the new product. What it newly requires is answered, so that its price shows. */
export function replay(
  old: Product,
  surveyOn: (today: string) => Survey,
  example: Example,
  random: Random,
): Replay {
  const survey = surveyOn(example.today);
  const { product, environment } = survey;
  const situation = { today: example.today, viewer: visitor };
  const { state } = quoteExample(old, example, String);
  const then = evaluateDisclosure(old, state.disclosure, situation);
  const carried = carryOver(product, state, situation);
  const now = evaluateDisclosure(product, carried.disclosure, situation);

  const knownFaults = allProblems(then).map(faultOf);
  const faults = allProblems(now).filter((problem) => !knownFaults.includes(faultOf(problem)));
  const unanswered = faults.filter(({ place }) => isBlank(now, place));
  const skipped = blanksOf(then).map(({ question }) => question.input.name);
  const unseen = blanksOf(now).filter(({ question: { input } }) =>
    [input.name, ...(input.renamedFrom ?? [])].every(
      (name) => !skipped.includes(name.split('.').at(-1) ?? ''),
    ),
  );

  // A customer who was made for the new product has answers that the old one did not ask for.
  const kept = blanksOf(now).reduce(
    (answers, place) => withAnswer(answers, place, valueAt(example.answers, place.keys)),
    toSectionAnswers(product.definition.sections, carried.disclosure),
  );
  const completed =
    unanswered.length + unseen.length > 0 && knownFaults.length === 0
      ? evaluate(environment, answerAll(survey, kept, { random, terse: true }))
      : now;
  const settled = settle(product, keepWhatApplies(product, carried, completed), completed, true);
  return {
    before: outcomeOf(old, settle(old, state, then, true)),
    after: outcomeOf(product, settled),
    rows: { before: rowsRead(old, state, then), after: rowsRead(product, settled, completed) },
    asked: [
      ...new Set(
        [...unanswered.map(({ place }) => place), ...unseen].map(({ question }) => question.id),
      ),
    ],
    invalid: [...new Set(faults.filter((problem) => !unanswered.includes(problem)).map(faultOf))],
  };
}
