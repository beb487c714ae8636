import { addDays } from '#renderer/engine/calendar.ts';
import type { Product, Situation } from '../product.ts';
import { termEnd } from '../term.ts';
import { carryOver } from './carry-over.ts';
import { transferClaim } from './promotion.ts';
import { startDateOf, type ProposalState } from './proposal.ts';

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

/** Driveaway cover, once bought, is followed by its upgrade, so that no day is insured twice. */
export function followOnState(
  bought: Product,
  upsell: Product,
  state: ProposalState,
  situation: Situation,
): ProposalState | undefined {
  const { kind, policyTerm, roles } = bought.definition.settings;
  if (kind !== 'DRIVEAWAY') return undefined;
  const start = termEnd(startDateOf(bought, state) ?? situation.today, policyTerm);
  const quote = { ...state.disclosure.quote, [roles.startDate]: start };
  const disclosure = { ...state.disclosure, quote };
  return upsellState(bought, upsell, { ...state, disclosure }, situation);
}
