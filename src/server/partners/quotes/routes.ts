import { shape, type Api, type Services } from '#server/platform/index.ts';
import { followLink } from './link.ts';
import { quoteForPartner } from './quote.ts';

export function partnerQuoteRoutes(api: Api, services: Services): void {
  api.post(
    '/partner/quotes',
    {
      config: { access: 'partner', scope: 'quotes' },
      schema: {
        summary: "Price a customer's answers, and get a link for them to buy by",
        body: shape('PartnerQuoteRequest'),
        response: { 201: shape('PartnerQuote') },
      },
    },
    ({ visit, partner, body }) => quoteForPartner(services, visit, partner, body),
  );

  api.post(
    '/proposals/link',
    {
      config: { access: 'session', blockedForAdmins: true },
      schema: {
        summary: "Follow the link to a partner's quote",
        body: shape('QuoteLink'),
        response: { 200: shape('Proposal') },
      },
    },
    ({ caller, body }) => followLink(services, caller, body),
  );
}
