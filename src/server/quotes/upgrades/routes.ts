import { shape, type Api, type Services } from '#server/platform/index.ts';
import { takeUpUpsell } from './service.ts';

export function upsellRoutes(api: Api, services: Services): void {
  api.post(
    '/proposals/:proposalCode/upgrade',
    {
      config: { access: 'session' },
      schema: {
        summary: "Take up a proposal's upsell, which is the reply",
        params: shape('ProposalParams'),
        response: { 200: shape('Proposal') },
      },
    },
    ({ caller, params }) => takeUpUpsell(services, caller, params.proposalCode),
  );
}
