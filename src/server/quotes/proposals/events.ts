// Only its own partner may hear of a quote, so a direct one has no events.
import type { Product } from '#domain/product.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { paymentSchedules } from '#domain/rating/premium.ts';
import { sameValue } from '#foundation/data.ts';
import type { QuoteEvent } from '#schemas/generated/api.ts';
import { recordEvent, type Database, type EventContent } from '#server/platform/index.ts';
import type { ProposalRow } from './tables.ts';

/** A renewal is credited to the partner too, but is no quote of theirs. */
export const isPartnersQuote = ({ partner, sourcePolicyId }: ProposalRow): boolean =>
  partner !== null && sourcePolicyId === null;

export function priceOf(
  { definition }: Product,
  state: ProposalState,
): Pick<QuoteEvent['data'], 'paymentSchedule' | 'totalPremium'> {
  const chosen = paymentSchedules(definition, state).find(({ active }) => active);
  return { paymentSchedule: chosen?.type, totalPremium: chosen?.totals.totalPremium };
}

function outcomeOf(product: Product, { schemeCode, state }: ProposalRow): EventContent | undefined {
  if (!state.rating) return undefined;
  return state.rating.status === 'QUOTE'
    ? { type: 'quote.priced', data: { schemeCode, ...priceOf(product, state) } }
    : { type: 'quote.referred', data: { schemeCode } };
}

/** Writes nothing for a save that leaves the outcome and the price as they were. */
export async function recordRating(
  tx: Database,
  product: Product | undefined,
  row: ProposalRow,
  before?: ProposalRow,
): Promise<void> {
  if (!isPartnersQuote(row) || !product) return;
  const outcome = outcomeOf(product, row);
  if (outcome && !sameValue(outcome, before && outcomeOf(product, before)))
    await recordEvent(tx, row, row.updatedAt, outcome);
}

/** For a referral that has just been stored. One that still waits has no event. */
export async function recordDecision(tx: Database, row: ProposalRow, now: Date): Promise<void> {
  const { schemeCode, referral } = row;
  const decision = referral?.status;
  if (isPartnersQuote(row) && (decision === 'ACCEPTED' || decision === 'DECLINED'))
    await recordEvent(tx, row, now, { type: 'quote.decided', data: { schemeCode, decision } });
}
