import { isLinkValue } from '#domain/proposal/link-value.ts';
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

let arrival = '';

/** Keeps a link's query for the next quote, in case the visitor looks around before starting it. */
export function rememberLink(search: string): void {
  arrival = search;
}

/** What a partner's link may say about a new quote. A value that would be refused is left out. */
export function newProposalFrom(scheme: Scheme, brand: string, search: string): NewProposal {
  const queries = [search, arrival].map((query) => new URLSearchParams(query));
  const read = (name: string): string | undefined =>
    queries.map((query) => query.get(name)?.trim()).find((value) => isLinkValue(value));
  const passed = scheme.passthrough.filter(read).map((name) => [name, read(name)]);
  return {
    schemeCode: scheme.schemeCode,
    brand,
    externalReference: read('ref'),
    source: read('source'),
    promoCode: read('promoCode'),
    data: Object.fromEntries(passed),
  };
}

/** For `.catch`, where the server knew better than the page that no quote can be started. */
export function unlessRefused(error: unknown): undefined {
  const code = problemOf(error)?.code;
  if (code === 'scheme-disabled' || code === 'quote-exists') return undefined;
  throw error;
}
