import { noContent, shape, type Api, type Services } from '#server/platform/index.ts';
import { recordVisit } from './service.ts';

const config = { access: 'session' } as const;
const response = { 204: noContent };

export function trackingRoutes(api: Api, services: Services): void {
  api.post(
    '/proposals/:proposalCode/tracking',
    {
      config,
      schema: {
        summary: 'Credit a proposal to a campaign',
        params: shape('ProposalParams'),
        body: shape('Tracking'),
        response,
      },
    },
    async ({ caller, params, body }, reply) => {
      await recordVisit(services, caller, { ...params, kind: 'TRACKING', parameters: body.values });
      return reply.code(204).send();
    },
  );

  api.post(
    '/insights/impression',
    {
      config,
      schema: {
        summary: 'Count a view of a proposal from a campaign',
        body: shape('Impression'),
        response,
      },
    },
    async ({ caller, body: { tags, values } }, reply) => {
      await recordVisit(services, caller, { ...tags, kind: 'IMPRESSION', parameters: values });
      return reply.code(204).send();
    },
  );
}
