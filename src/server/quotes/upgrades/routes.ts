import { shape, type Api } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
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
