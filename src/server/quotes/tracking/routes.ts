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
    ({ caller, params, body }) =>
      recordVisit(services, caller, { ...params, kind: 'TRACKING', parameters: body.values }),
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
    ({ caller, body: { tags, values } }) =>
      recordVisit(services, caller, { ...tags, kind: 'IMPRESSION', parameters: values }),
  );
}
