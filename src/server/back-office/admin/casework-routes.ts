// What ends a customer's dead ends. Each has a permission of its own.
import { permissions } from '#domain/permissions.ts';
import { explainReferral } from '#domain/rating/explain-referral.ts';
import { listOf, noContent, shape, type Api, type Services } from '#server/platform/index.ts';
import { openProposal } from '#server/quotes/index.ts';
import { clearCheck } from './checks.ts';
import { recordClaimFor, settleClaim } from './claims.ts';

export function caseworkRoutes(api: Api, services: Services): void {
  api.get(
    '/admin/proposals/:proposalCode/referral',
    {
      config: { access: 'admin', permission: permissions.viewReferrals },
      schema: {
        summary: 'Why a quote was referred',
        params: shape('ProposalParams'),
        response: { 200: listOf(shape('ReferralExplanation')) },
      },
    },
    async ({ caller, params }) => {
      const { product, row } = await openProposal(services, caller, params.proposalCode);
      return explainReferral(product, row.state, caller);
    },
  );

  api.post(
    '/admin/proposals/:proposalCode/checks/:kind/clear',
    {
      config: { access: 'admin', permission: permissions.clearChecks },
      schema: {
        summary: 'Clear a failed check, on evidence',
        params: shape('CheckParams'),
        body: shape('CheckClearance'),
        response: { 204: noContent },
      },
    },
    ({ caller, params, body }) => clearCheck(services, caller, params, body),
  );

  api.post(
    '/admin/policies/:policyId/claims',
    {
      config: { access: 'admin', permission: permissions.recordClaims },
      schema: {
        summary: 'Record a claim',
        params: shape('PolicyParams'),
        body: shape('NewClaim'),
        response: { 201: shape('Claim') },
      },
    },
    ({ caller, params, body }) => recordClaimFor(services, caller, params.policyId, body),
  );

  api.post(
    '/admin/claims/:claimReference/settle',
    {
      config: { access: 'admin', permission: permissions.settleClaims },
      schema: {
        summary: 'Settle a claim',
        params: shape('ClaimParams'),
        response: { 204: noContent },
      },
    },
    ({ caller, params }) => settleClaim(services, caller, params),
  );
}
