import { clientNetwork, listOf, shape, type Api, type Services } from '#server/platform/index.ts';
import { activatePromotion, applyPromoCode, findOffers } from './service.ts';

export function promotionRoutes(api: Api, services: Services): void {
  api.get(
    '/promotions',
    {
      config: { access: 'anyone' },
      schema: {
        summary: 'What a promo code is worth today, under each scheme that knows it',
        querystring: shape('PromoCodeEntry'),
        response: { 200: listOf(shape('PromotionOffer')) },
      },
    },
    ({ visit, query, ip }) => findOffers(services, visit, query.promoCode, clientNetwork(ip)),
  );

  api.put(
    '/proposals/:proposalCode/promoCode',
    {
      config: { access: 'session' },
      schema: {
        summary: 'Give a proposal a promo code, in place of any that it has',
        params: shape('ProposalParams'),
        body: shape('PromoCodeEntry'),
        response: { 200: shape('Proposal') },
      },
    },
    ({ caller, params, body, ip }) =>
      applyPromoCode(services, caller, params.proposalCode, body.promoCode, clientNetwork(ip)),
  );

  api.patch(
    '/proposals/:proposalCode/promotions/:promoId',
    {
      config: { access: 'session' },
      schema: {
        summary: "Activate a proposal's promotion",
        params: shape('PromotionParams'),
        body: shape('PromotionActivation'),
        response: { 200: shape('Proposal') },
      },
    },
    ({ caller, params, body, ip }) =>
      activatePromotion(services, caller, params, body.promotionActivationCode, clientNetwork(ip)),
  );
}
