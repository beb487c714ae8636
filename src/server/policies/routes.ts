import { listOf, shape, type Api } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { offerOnPolicy } from '#server/quotes/upgrades/policy-offer.ts';
import { presentWithRenewal } from '../renewals/view.ts';
import { setAutoRenewal } from './auto-renewal.ts';
import { historyOf } from './history.ts';
import { findPolicies, openPolicy } from './service.ts';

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
      Promise.all(
        (await findPolicies(services, caller, query)).map((policy) =>
          presentWithRenewal(services, policy, caller),
        ),
      ),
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
    async ({ caller, params }) => {
      const open = await openPolicy(services, caller, params.policyId);
      const upsellProposal = await offerOnPolicy(services, caller, open.policy.proposalCode);
      return { ...(await presentWithRenewal(services, open, caller)), upsellProposal };
    },
  );

  api.get(
    '/policies/:policyId/history',
    {
      config,
      schema: {
        summary: 'What changed, when and by whom',
        params: shape('PolicyParams'),
        response: { 200: listOf(shape('HistoryEntry')) },
      },
    },
    async ({ caller, params }) =>
      historyOf(services, await openPolicy(services, caller, params.policyId), caller),
  );

  api.put(
    '/policies/:policyId/autoRenewal',
    {
      config,
      schema: {
        summary: 'Choose whether it renews itself',
        params: shape('PolicyParams'),
        body: shape('AutoRenewalChoice'),
        response: { 200: shape('Policy') },
      },
    },
    async ({ caller, params, body }) =>
      presentWithRenewal(
        services,
        await setAutoRenewal(services, caller, params.policyId, body),
        caller,
      ),
  );
}
