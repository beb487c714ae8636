// The working behind a stored price, done again on the days and under the tariff that gave it.
import type { PriceExplanation } from '#schemas/generated/api.ts';
import { wordsOf, type Product, type Situation } from '../product.ts';
import { coverChoice } from '../proposal/state/covers.ts';
import { evaluateDisclosure, type ProposalState } from '../proposal/state/proposal.ts';
import { editionOf } from './edition.ts';
import { explainLine } from './explain-price.ts';
import { mainLine, perPayment, workLines } from './price.ts';

export function explainPrice(
  product: Product,
  state: ProposalState,
  situation: Situation,
): PriceExplanation {
  const { definition } = product;
  const { from, tariff } = editionOf(definition, state);
  const evaluation = evaluateDisclosure(product, state.disclosure, situation);
  const taken = workLines(evaluation, tariff).filter(
    ({ id }) => id === mainLine || coverChoice(definition, state, id) === true,
  );
  const differs = (state.rating?.schedules ?? []).some(({ payments, lines }) =>
    taken.some(({ id, price }) => {
      const stored = lines.find((line) => line.id === id)?.totalPremium;
      return stored !== undefined && stored !== (price && perPayment(id, price, payments, tariff).totalPremium);
    }),
  );
  const { covers, products } = wordsOf(product, situation.language).product;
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
