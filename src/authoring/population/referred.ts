import type { Product } from '#domain/product.ts';
import { allProblems } from '#domain/proposal/state/proposal.ts';
import type { LocalDate } from '#foundation/calendar.ts';
import { evaluate } from '#renderer/engine/index.ts';
import type { Example } from '#schemas/generated/config.ts';
import { generateCustomer } from './generate.ts';
import { seededRandom } from './random.ts';
import { surveyOf } from './survey.ts';

/** A customer who is steered into each rule that refers or declines, where valid answers are found. */
export function referredCustomers(
  product: Product,
  today: LocalDate,
  examples: Example[],
): Example[] {
  const survey = surveyOf(product, today, { examples });
  return survey.referrals
    .map((seeks) =>
      generateCustomer(survey, { random: seededRandom(seeks.id), seeks, terse: true }),
    )
    .filter(({ answers }) => allProblems(evaluate(survey.environment, answers)).length === 0);
}
