import { isLinkValue, isReference } from '#domain/proposal/state/link-value.ts';
import type { NewProposal, Proposal, Scheme, Site } from '#schemas/generated/api.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { keep, readKept } from '#web/api/client/tab-store.ts';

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

const keptAs = 'link';
const linkKeys = ['ref', 'source', 'promoCode'];

const keptLink = (): URLSearchParams => new URLSearchParams(readKept<string>(keptAs));

/** Keeps a link's values for the tab, in case the visitor looks around before they are used. */
export function rememberLink(search: string, schemes: readonly Scheme[] = []): void {
  const known = [...linkKeys, ...schemes.flatMap(({ passthrough }) => passthrough)];
  const values = [...new URLSearchParams(search)].filter(([name]) => known.includes(name));
  if (values.length > 0) keep(keptAs, new URLSearchParams(values).toString());
}

export function forgetLink(): void {
  keep(keptAs, undefined);
}

/** The link's promo code, until a quote has had it. */
export function linkPromoCode(): string | undefined {
  const code = keptLink().get('promoCode')?.trim();
  return isLinkValue(code) ? code : undefined;
}

export function forgetLinkPromoCode(): void {
  const rest = keptLink();
  rest.delete('promoCode');
  keep(keptAs, rest.toString());
}

/** What a partner's link may say about a new quote. A value that would be refused is left out. */
export function newProposalFrom(scheme: Scheme, brand: string, search: string): NewProposal {
  const queries = [new URLSearchParams(search), keptLink()];
  const read = (name: string): string | undefined =>
    queries.map((query) => query.get(name)?.trim()).find((value) => isLinkValue(value));
  const reference = read('ref');
  const passed = scheme.passthrough.filter(read).map((name) => [name, read(name)]);
  return {
    schemeCode: scheme.schemeCode,
    brand,
    externalReference: reference && isReference(reference) ? reference : undefined,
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
