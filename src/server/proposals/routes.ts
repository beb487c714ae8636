import { listOf, noContent, shape, type Api } from '../http/api.ts';
import type { Services } from '../services.ts';
import { openProposal } from './open-proposal.ts';
import {
  chooseAutoRenewal,
  createProposal,
  deleteProposal,
  listProposals,
  present,
  updateProposal,
} from './service.ts';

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
    async ({ caller, body }, reply) =>
      reply.code(201).send(await createProposal(services, caller, body)),
  );

  api.get(
    '/proposals/:proposalCode',
    { config, schema: { summary: 'One proposal', params, response: { 200: proposal } } },
    async ({ caller, params: { proposalCode } }) =>
      present(await openProposal(services, caller, proposalCode), caller),
  );

  api.patch(
    '/proposals/:proposalCode',
    {
      config,
      schema: {
        summary: 'Change answers or covers, and price the result',
        params,
        body: shape('ProposalUpdate'),
        response: { 200: proposal },
      },
    },
    ({ caller, params: { proposalCode }, body }) =>
      updateProposal(services, caller, proposalCode, body),
  );

  api.put(
    '/proposals/:proposalCode/autoRenewal',
    {
      config,
      schema: {
        summary: 'Choose whether the policy will renew itself',
        params,
        body: shape('AutoRenewalChoice'),
        response: { 200: proposal },
      },
    },
    ({ caller, params: { proposalCode }, body }) =>
      chooseAutoRenewal(services, caller, proposalCode, body),
  );

  api.delete(
    '/proposals/:proposalCode',
    { config, schema: { summary: 'Delete a proposal', params, response: { 204: noContent } } },
    async ({ caller, params: { proposalCode } }, reply) => {
      await deleteProposal(services, caller, proposalCode);
      return reply.code(204).send();
    },
  );
}
