import { shape, type Api } from '../http/api.ts';
import { clientNetwork } from '../limits/client-network.ts';
import type { Services } from '../services.ts';
import { activatePromotion } from './service.ts';

export function promotionRoutes(api: Api, services: Services): void {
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
