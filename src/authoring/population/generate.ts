import { inputForCover } from '#domain/proposal/state/covers.ts';
import { allProblems } from '#domain/proposal/state/proposal.ts';
import { editionOn } from '#domain/rating/edition.ts';
import { mainLine, workLines } from '#domain/rating/price.ts';
import { availableCovers } from '#domain/rating/underwrite.ts';
import { isList, isRecord } from '#foundation/data.ts';
import { evaluate, keptSections, type Evaluation } from '#renderer/engine/index.ts';
import type { Answers, Example } from '#schemas/generated/config.ts';
import { rateUses, type RateUse } from '../conditions/table-uses.ts';
import { aimAt } from './aim.ts';
import { answerAll, type Temper } from './answer-all.ts';
import { seededRandom } from './random.ts';
import type { Survey } from './survey.ts';
import { wishesOfRow } from './wishes.ts';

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
    .filter(({ id }) => id === temper.takes || (!temper.terse && temper.random.chance(0.3)))
    .map(({ id }) => id);
  return {
    brand: definition.brand,
    scheme: definition.schemeCode,
    today: environment.context.today,
    answers: exampleAnswers(evaluation),
    ...(optionalCovers.length > 0 && { optionalCovers }),
  };
}

/** A table may have rows for few of the ways that its keys combine. Such a customer is given one. */
function customerWithRows(survey: Survey, temper: Temper): Example {
  const { environment, product } = survey;
  const { random } = temper;
  const { tariff } = editionOn(product.definition, environment.context.today);
  const lacking = new Set<RateUse>();
  let customer = generateCustomer(survey, temper);
  for (let left = freshStarts; left > 0; left -= 1) {
    const main = workLines(evaluate(environment, customer.answers), tariff).find(
      ({ id }) => id === mainLine,
    );
    const steps = main?.steps
      .filter(({ fault }) => fault === 'noRow')
      .map(({ origin }) => origin?.step);
    const uses = rateUses(product).filter(({ rule }) =>
      steps?.some((step) => step === rule.source),
    );
    if (uses.length === 0) break;
    for (const use of uses) lacking.add(use);
    const wishes = [...lacking].flatMap(({ keys, table, scope }) =>
      wishesOfRow(keys, random.between(0, table.lines.length - 1), scope),
    );
    customer = generateCustomer(survey, temper, aimAt(survey, wishes, random));
  }
  return customer;
}

/** Each customer has a seed of their own, so a larger population begins with the smaller. */
export function generatePopulation(survey: Survey, size: number, seed: string): Example[] {
  return Array.from({ length: size }, (_, index) => {
    const turn = (index + 1) / referredEvery;
    const seeks = Number.isInteger(turn)
      ? survey.referrals[turn % survey.referrals.length]
      : undefined;
    const random = seededRandom(`${seed}:${index}`);
    return seeks
      ? generateCustomer(survey, { random, seeks })
      : customerWithRows(survey, { random });
  });
}
