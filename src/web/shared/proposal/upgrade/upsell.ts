import type { Proposal, ProposalStatus } from '#schemas/generated/api.ts';

const statusesByPlace: Record<'page' | 'banner', readonly ProposalStatus[]> = {
  page: ['QUOTE', 'QUOTE_EXPIRED'],
  banner: ['QUOTE', 'QUOTE_EXPIRED', 'INSUFFICIENT_ACCURACY'],
};

/** The upsell, if it is in a state to be shown there. */
export function upsellFor(
  place: keyof typeof statusesByPlace,
  { upsellProposal }: Pick<Proposal, 'upsellProposal'>,
): Proposal | undefined {
  return upsellProposal && statusesByPlace[place].includes(upsellProposal.status)
    ? upsellProposal
    : undefined;
}
