import { listOf, shape, type Api } from '../http/api.ts';
import type { Services } from '../services.ts';
import { findPolicies, openPolicy, presentPolicy } from './service.ts';

const config = { access: 'user' } as const;

export function policyRoutes(api: Api, services: Services): void {
  api.get(
    '/policies',
    {
      config,
      schema: {
        summary: "The caller's policies, latest start first",
        querystring: shape('PoliciesQuery'),
        response: { 200: listOf(shape('Policy')) },
      },
    },
    async ({ caller, query }) =>
      (await findPolicies(services, caller, query)).map((policy) => presentPolicy(policy, caller)),
  );

  api.get(
    '/policies/:policyId',
    {
      config,
      schema: {
        summary: 'One policy',
        params: shape('PolicyParams'),
        response: { 200: shape('Policy') },
      },
    },
    async ({ caller, params }) =>
      presentPolicy(await openPolicy(services, caller, params.policyId), caller),
  );
}
