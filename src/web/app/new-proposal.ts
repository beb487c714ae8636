import type { NewProposal, Proposal, Scheme, Site } from '#schemas/generated/api.ts';
import { problemOf } from '#web/api/api-error.ts';

/** Whether a visitor with these proposals may start another for the scheme. */
export function canStartQuote(
  site: Pick<Site, 'features'>,
  scheme: Scheme,
  proposals: readonly Proposal[],
): boolean {
  if (scheme.disabled) return false;
  const hasOne = proposals.some(({ schemeCode }) => schemeCode === scheme.schemeCode);
  return !hasOne || site.features.multiQuote === true;
}

/** What a partner's link may say about a new quote. */
export function newProposalFrom(scheme: Scheme, brand: string, search: string): NewProposal {
  const query = new URLSearchParams(search);
  const read = (name: string): string | undefined => query.get(name)?.trim() || undefined;
  return {
    schemeCode: scheme.schemeCode,
    brand,
    externalReference: read('ref'),
    source: read('source'),
    promoCode: read('promoCode'),
  };
}

/** For `.catch`, where the server knew better than the page that no quote can be started. */
export function unlessRefused(error: unknown): undefined {
  const code = problemOf(error)?.code;
  if (code === 'scheme-disabled' || code === 'quote-exists') return undefined;
  throw error;
}
