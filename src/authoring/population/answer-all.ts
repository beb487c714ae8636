// Goes through the journey as a customer would, answering whatever is asked and still blank.
import { isRecord, withValueAt } from '#foundation/data.ts';
import {
  childPlaces,
  decide,
  entriesOf,
  evaluate,
  expressionValue,
  formPlace,
  holds,
  isLoop,
  isRequired,
  membersOf,
  problemsAt,
  type Evaluation,
  type Place,
  type Scope,
  type Test,
  type Truth,
} from '#renderer/engine/index.ts';
import type { Answers } from '#schemas/generated/config.ts';
import type { ProductRule } from '../conditions/product-rules.ts';
import { isComparison } from '../reachability/comparisons.ts';
import { guessAnswer } from './guesses.ts';
import type { Random } from './random.ts';
import type { Survey } from './survey.ts';

export interface Temper {
  random: Random;
  /** Leaves every optional question blank. */
  terse?: boolean;
  /** The one referral rule to run into. All others are avoided. */
  seeks?: ProductRule;
  /** An optional cover to be sure to take. */
  takes?: string;
}

const attempts = 60;

/** Whether the answers so far settle that a rule holds, whatever the rest turn out to be. */
export function alreadyHolds(evaluation: Evaluation, { when, over }: ProductRule): boolean {
  const judge = (scope: Scope, test: Test): Truth => {
    const isOpen = isComparison(test) && expressionValue(evaluation, scope, test) === undefined;
    return isOpen ? undefined : holds(evaluation, scope, test);
  };
  const scopes = over === undefined ? [undefined] : membersOf(evaluation, undefined, over);
  return scopes.some((scope) => decide(when, (test) => judge(scope, test)) === true);
}

export function withAnswer(answers: Answers, place: Place, value: unknown): Answers {
  const changed = withValueAt(answers, place.keys, value);
  return isRecord(changed) ? changed : answers;
}

/** The valid guess that best suits the temper, or no answer if none is valid. */
function answerField(survey: Survey, answers: Answers, place: Place, temper: Temper): Answers {
  const { id, input } = place.question;
  const notes = survey.notes.get(id);
  if (!notes || input.type === 'group' || input.type === 'loop') return answers;
  const { environment, product } = survey;
  const guessing = {
    ...notes,
    ...temper,
    input,
    today: environment.context.today,
    tables: product.tables,
  };
  let best = { answers, misses: Infinity };
  let limit: unknown;
  for (let attempt = 0; attempt < attempts && best.misses > 0; attempt += 1) {
    // Where the range that other answers leave is too narrow to hit, its edge will do.
    const atEdge = attempt === attempts - 1 && limit !== undefined;
    const insists = attempt > attempts / 2 && attempt % 2 === 0 && best.misses === Infinity;
    const guess = atEdge ? limit : guessAnswer(input.type, { ...guessing, insists });
    const tried = withAnswer(answers, place, guess);
    const evaluation = evaluate(environment, tried);
    const [problem] = problemsAt(evaluation, place);
    limit = problem?.limit ?? limit;
    if (problem) continue;
    const misses = notes.referrals.filter(
      (rule) => alreadyHolds(evaluation, rule) !== (rule === temper.seeks),
    ).length;
    if (misses < best.misses) best = { answers: tried, misses };
  }
  return best.answers;
}

function entryCount({ question }: Place, required: boolean, { random, terse }: Temper): number {
  const { minItems = 0, maxItems = 4 } = question.input.schema ?? {};
  if (!required && (terse || random.chance(0.65))) return 0;
  let count = Math.max(1, Number(minItems));
  while (!terse && count < Number(maxItems) && random.chance(0.3)) count += 1;
  return count;
}

function answerUnder(survey: Survey, given: Answers, place: Place, temper: Temper): Answers {
  const evaluation = evaluate(survey.environment, given);
  if (!evaluation.visible(place)) return given;
  const required = isRequired(evaluation, place);
  if (place.question.kind === 'field') {
    if ((evaluation.typed(place) ?? undefined) !== undefined) return given;
    const skips = !required && (temper.terse || temper.random.chance(0.2));
    return skips ? given : answerField(survey, given, place, temper);
  }
  let answers = answerInside(survey, given, place, required, temper);
  // A rule about the whole is met only by chance.
  for (let attempt = 1; attempt < attempts; attempt += 1) {
    if (problemsAt(evaluate(survey.environment, answers), place).length === 0) break;
    answers = answerInside(survey, given, place, required, { ...temper, terse: false });
  }
  return answers;
}

function answerInside(
  survey: Survey,
  given: Answers,
  place: Place,
  required: boolean,
  temper: Temper,
): Answers {
  const evaluation = evaluate(survey.environment, given);
  let answers = given;
  if (isLoop(place) && evaluation.entryKeys(place).length === 0) {
    const entries = Array.from({ length: entryCount(place, required, temper) }, () => ({}));
    answers = withAnswer(answers, place, entries);
  }
  const below = isLoop(place)
    ? entriesOf(evaluate(survey.environment, answers), place)
    : childPlaces(place);
  return below.reduce((soFar, child) => answerUnder(survey, soFar, child, temper), answers);
}

export function answerAll(survey: Survey, given: Answers, temper: Temper): Answers {
  const { startDate, environment } = survey;
  return [
    ...(startDate ? [startDate] : []),
    ...environment.questionnaire.sections.map(formPlace),
  ].reduce((answers, place) => answerUnder(survey, answers, place, temper), given);
}
