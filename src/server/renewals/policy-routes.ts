// A policy is always shown with its renewal, so its routes are here.
import { listOf, shape, type Api, type Services } from '#server/platform/index.ts';
import { findPolicies, openPolicy } from '#server/policies/index.ts';
import { offerOnPolicy } from '#server/quotes/index.ts';
import { setAutoRenewal } from './auto-renewal.ts';
import { presentWithRenewal } from './view.ts';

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
