import { isLocalDate } from '#foundation/calendar.ts';
import type { Form, PromotionSettings } from '#schemas/generated/config.ts';
import { errorAt, type Finding } from '../../findings.ts';
import { isDamaged } from '../../language/conform.ts';
import { positionOf } from '../../source/positions.ts';
import { eachScheme, repeats } from '../check.ts';

function faultsOfOffer(promotion: PromotionSettings): Finding[] {
  const { percent, amount, firstDay, lastDay } = promotion;
  const fault = (key: keyof PromotionSettings, message: string): Finding[] => [
    errorAt(positionOf(promotion, key), 'invalid-promotion', message),
  ];
  if ((percent === undefined) === (amount === undefined) && !isDamaged(promotion)) {
    return fault('id', 'A promotion needs either "percent" or "amount", and not both.');
  }
  if (firstDay && !isLocalDate(firstDay))
    return fault('firstDay', `There is no such day as ${firstDay}.`);
  if (lastDay && !isLocalDate(lastDay))
    return fault('lastDay', `There is no such day as ${lastDay}.`);
  return firstDay && lastDay && lastDay < firstDay
    ? fault('lastDay', `It would end before it starts, on ${firstDay}.`)
    : [];
}

function faultsOfSection(section: Form): Finding[] {
  const { inputs, repeat, conditional } = section;
  const asksForCode = inputs.length === 1 && inputs[0]?.type === 'text';
  if ((asksForCode && !repeat && !conditional) || [section, inputs].some(isDamaged)) return [];
  const message =
    'A PROMOTION section has one text input, for the activation code, and no "repeat" or "conditional".';
  return [errorAt(positionOf(section, 'inputs'), 'invalid-promotion', message)];
}

export const promotions = eachScheme(({ settings, forms }, brand) => {
  const { promotions: offers = [], disclosures = [] } = settings;
  const sections = forms.filter(
    ({ id, source }) => source === 'PROMOTION' && disclosures.some((entry) => entry.id === id),
  );
  const isAskedNowhere =
    sections.length === 0 && disclosures.every(({ id }) => brand.forms.has(id));
  return [
    ...offers.flatMap(faultsOfOffer),
    ...sections.flatMap(faultsOfSection),
    ...repeats(offers, ({ code }) => code.toUpperCase()).map(([offer, first]) =>
      errorAt(positionOf(offer, 'code'), 'duplicate-name', `"${first.id}" already has this code.`),
    ),
    ...offers
      .filter(({ activationCodes }) => activationCodes && isAskedNowhere && brand.doubts.size === 0)
      .map((offer) => {
        const message =
          'Nothing asks for these. Add a section whose "source" is "PROMOTION" to "disclosures".';
        return errorAt(positionOf(offer, 'activationCodes'), 'invalid-promotion', message);
      }),
  ];
});
