import { listOf, noContent, shape, type Api, type Services } from '#server/platform/index.ts';
import { createProposal, deleteProposal, listProposals } from './service.ts';

const config = { access: 'session' } as const;
const params = shape('ProposalParams');
const proposal = shape('Proposal');

export function proposalRoutes(api: Api, services: Services): void {
  api.get(
    '/proposals',
    {
      config,
      schema: {
        summary: "The caller's proposals, newest first",
        querystring: shape('ProposalsQuery'),
        response: { 200: listOf(proposal) },
      },
    },
    ({ caller, query }) => listProposals(services, caller, query),
  );

  api.post(
    '/proposals',
    {
      config,
      schema: {
        summary: 'Start a proposal',
        body: shape('NewProposal'),
        response: { 201: proposal },
      },
    },
    ({ caller, body }) => createProposal(services, caller, body),
  );

  api.delete(
    '/proposals/:proposalCode',
    { config, schema: { summary: 'Delete a proposal', params, response: { 204: noContent } } },
    ({ caller, params: { proposalCode } }) => deleteProposal(services, caller, proposalCode),
  );
}
