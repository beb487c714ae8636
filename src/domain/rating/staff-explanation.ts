// The working behind a stored price, done again on the days and under the tariff that gave it.
import type { Evaluation } from '#renderer/engine/index.ts';
import type { PriceExplanation } from '#schemas/generated/api.ts';
import { wordsOf, type Product } from '../product.ts';
import { coverChoice } from '../proposal/state/covers.ts';
import type { ProposalState } from '../proposal/state/proposal.ts';
import { ownFactors } from '../referral/acceptance.ts';
import { editionOf } from './edition.ts';
import { explainLine } from './explain-price.ts';
import { mainLine, perPayment, workLines } from './price.ts';

export function explainPrice(
  product: Product,
  state: ProposalState,
  evaluation: Evaluation,
  language: string,
): PriceExplanation {
  const { definition } = product;
  const { from, tariff } = editionOf(definition, state);
  const taken = workLines(evaluation, tariff, ownFactors(state)).filter(
    ({ id }) => id === mainLine || coverChoice(definition, state, id) === true,
  );
  const differs = (state.rating?.schedules ?? []).some(({ payments, lines }) =>
    taken.some(({ id, price }) => {
      const stored = lines.find((line) => line.id === id)?.totalPremium;
      return (
        stored !== undefined &&
        stored !== (price && perPayment(id, price, payments, tariff).totalPremium)
      );
    }),
  );
  const { covers, products } = wordsOf(product, language).product;
  return {
    file: `tariffs/${definition.settings.tariff}.json`,
    edition: from,
    taxPercent: tariff.taxPercent,
    differs,
    lines: taken.map((line) => ({
      ...explainLine(evaluation, line),
      title: line.id === mainLine ? products[definition.schemeCode]?.name : covers[line.id]?.title,
    })),
  };
}
