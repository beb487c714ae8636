import { inputForCover } from '#domain/proposal/state/covers.ts';
import { allProblems } from '#domain/proposal/state/proposal.ts';
import { availableCovers } from '#domain/rating/underwrite.ts';
import { isList, isRecord } from '#foundation/data.ts';
import { evaluate, keptSections, type Evaluation } from '#renderer/engine/index.ts';
import type { Answers, Example } from '#schemas/generated/config.ts';
import { answerAll, type Temper } from './answer-all.ts';
import { seededRandom } from './random.ts';
import type { Survey } from './survey.ts';

/** One customer in this many is steered into a referral, by each rule in turn. */
const referredEvery = 10;
const freshStarts = 4;

/** The answers that apply, in normal form, as an example holds them. */
export function exampleAnswers(evaluation: Evaluation): Example['answers'] {
  return Object.fromEntries(
    Object.entries(keptSections(evaluation)).map(([id, kept]) => [
      id,
      isList(kept) ? kept.filter(isRecord) : { ...(isRecord(kept) && kept) },
    ]),
  );
}

export function generateCustomer(survey: Survey, temper: Temper, given: Answers = {}): Example {
  const { environment, product } = survey;
  const { definition } = product;
  const attempt = (): Evaluation => evaluate(environment, answerAll(survey, given, temper));
  let evaluation = attempt();
  // An early answer can leave a later question with no valid one.
  for (let left = freshStarts; left > 0 && allProblems(evaluation).length > 0; left -= 1) {
    evaluation = attempt();
  }
  const available = availableCovers(evaluation, definition.underwriting);
  const optionalCovers = definition.underwriting.covers
    .filter(
      ({ id, optional }) => optional && available.includes(id) && !inputForCover(definition, id),
    )
    .filter(() => !temper.terse && temper.random.chance(0.3))
    .map(({ id }) => id);
  return {
    brand: definition.brand,
    scheme: definition.schemeCode,
    today: environment.context.today,
    answers: exampleAnswers(evaluation),
    ...(optionalCovers.length > 0 && { optionalCovers }),
  };
}

/** Each customer has a seed of their own, so a larger population begins with the smaller. */
export function generatePopulation(survey: Survey, size: number, seed: string): Example[] {
  return Array.from({ length: size }, (_, index) => {
    const turn = (index + 1) / referredEvery;
    const seeks = Number.isInteger(turn)
      ? survey.referrals[turn % survey.referrals.length]
      : undefined;
    return generateCustomer(survey, { random: seededRandom(`${seed}:${index}`), seeks });
  });
}
