import { addDays, type LocalDate } from '#foundation/calendar.ts';
import type { Product, Situation } from '../../product.ts';
import { transferClaim } from '../state/promotion.ts';
import { startDateOf, withoutTerms, type ProposalState } from '../state/proposal.ts';
import { carryAnswers, carryOver } from './carry-over.ts';
import { mergeStates, type Sides } from './merge.ts';

/** A quote's answers under the scheme that upgrades it, priced if that scheme asks nothing more. */
export function upsellState(
  source: Product,
  upsell: Product,
  state: ProposalState,
  situation: Situation,
): ProposalState {
  const { settings } = upsell.definition;
  const unpriced: ProposalState = {
    ...withoutTerms(state),
    rating: undefined,
    paymentSchedule: undefined,
    validUntil: addDays(situation.today, settings.quoteValidDays),
    promotion: transferClaim(source.definition.settings, settings, state.promotion),
  };
  return carryOver(upsell, unpriced, situation);
}

export function startingOn(product: Product, state: ProposalState, day?: LocalDate): ProposalState {
  if (!day) return state;
  const quote = { ...state.disclosure.quote, [product.definition.settings.roles.startDate]: day };
  return { ...state, disclosure: { ...state.disclosure, quote } };
}

/**
 * An upgrade with the changes made to what it upgrades since it was last given that one's answers.
 * What the customer has chosen on the upgrade itself stays, above all a start date of their own.
 */
export function followedState(
  upsell: Product,
  { was, now, edited }: Sides<ProposalState>,
  situation: Situation,
): ProposalState {
  const { sections, settings } = upsell.definition;
  // What an underwriter accepted for a few days' cover is not accepted for a year's.
  const answersOf = (state: ProposalState): ProposalState =>
    carryAnswers(sections, withoutTerms(state));
  const given = { was: answersOf(was), now: answersOf(now) };
  const start = startDateOf(upsell, edited);
  const ownStart = start === startDateOf(upsell, given.was) ? undefined : start;
  const merged = startingOn(upsell, mergeStates(sections, { ...given, edited }), ownStart);
  const validUntil = addDays(situation.today, settings.quoteValidDays);
  return carryOver(upsell, { ...merged, validUntil }, situation);
}
