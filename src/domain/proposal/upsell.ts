import { addDays } from '#renderer/engine/calendar.ts';
import type { Product, Situation } from '../product.ts';
import { carryOver } from './carry-over.ts';
import { transferClaim } from './promotion.ts';
import type { ProposalState } from './proposal.ts';

/** A quote's answers under the scheme that upgrades it, priced if that scheme asks nothing more. */
export function upsellState(
  source: Product,
  upsell: Product,
  state: ProposalState,
  situation: Situation,
): ProposalState {
  const { settings } = upsell.definition;
  const unpriced: ProposalState = {
    ...state,
    rating: undefined,
    paymentSchedule: undefined,
    validUntil: addDays(situation.today, settings.quoteValidDays),
    promotion: transferClaim(source.definition.settings, settings, state.promotion),
  };
  return carryOver(upsell, unpriced, situation);
}
