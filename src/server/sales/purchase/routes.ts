import { noContent, shape, type Api, type Services } from '#server/platform/index.ts';
import { checkPlateOfSale } from '#server/quotes/index.ts';
import { runCheck, sendEvidence } from './checks.ts';
import { acceptTerms } from './terms.ts';

const config = { access: 'session' } as const;
const paid = { ...config, rate: 'identityChecks' } as const;
const params = shape('ProposalParams');
const response = { 200: shape('CheckOutcome') };

export function purchaseRoutes(api: Api, services: Services): void {
  api.put(
    '/proposals/:proposalCode/id-check',
    { config: paid, schema: { summary: "Check the policyholder's identity", params, response } },
    ({ caller, params: { proposalCode } }) => runCheck(services, caller, proposalCode, 'identity'),
  );

  api.put(
    '/proposals/:proposalCode/verify',
    { config: paid, schema: { summary: 'Screen the policyholder', params, response } },
    ({ caller, params: { proposalCode } }) =>
      runCheck(services, caller, proposalCode, 'verification'),
  );

  api.post(
    '/proposals/:proposalCode/evidence',
    {
      config,
      schema: {
        summary: 'Send staff the evidence for a failed check',
        params,
        body: shape('CheckEvidence'),
        response: { 204: noContent },
      },
    },
    ({ caller, params: { proposalCode }, body }) =>
      sendEvidence(services, caller, proposalCode, body),
  );

  api.put(
    '/proposals/:proposalCode/terms',
    {
      config,
      schema: {
        summary: 'Accept the terms of one revision',
        params,
        body: shape('TermsAcceptance'),
        response: { 204: noContent },
      },
    },
    async (request) => {
      await checkPlateOfSale(services, request);
      await acceptTerms(services, request.caller, request.params.proposalCode, request.body);
    },
  );
}
