import { listOf, shape, type Api, type Services } from '#server/platform/index.ts';
import { linkToClaim, listClaims } from './service.ts';

const config = { access: 'user' } as const;

export function claimRoutes(api: Api, services: Services): void {
  api.get(
    '/claims',
    {
      config,
      schema: {
        summary: "A policy's claims, latest first",
        querystring: shape('ClaimsQuery'),
        response: { 200: listOf(shape('Claim')) },
      },
    },
    ({ caller, query }) => listClaims(services, caller, query.policyNumber),
  );

  api.post(
    '/fnol/link',
    {
      config,
      schema: {
        summary: "A link to the claims service's page for a new claim",
        body: shape('ClaimLinkRequest'),
        response: { 200: shape('ClaimLink') },
      },
    },
    ({ caller, body }) => linkToClaim(services, caller, body),
  );
}
