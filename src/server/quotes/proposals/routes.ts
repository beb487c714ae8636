import { listOf, noContent, shape, type Api } from '#server/platform/http/api.ts';
import { countAgainst } from '#server/platform/limits/rates.ts';
import type { Services } from '#server/platform/services.ts';
import { chooseOnRenewal, editRenewal, renewedBy, showRenewal } from '#server/renewals/service.ts';
import { openProposal } from './open-proposal.ts';
import { checkPlateOfSave } from './plate.ts';
import { seeRow } from './quick-save.ts';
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
    async ({ caller, params: { proposalCode } }) => {
      const open = await openProposal(services, caller, proposalCode);
      const policyId = open.row.sourcePolicyId;
      return policyId ? showRenewal(services, caller, policyId) : present(open, caller);
    },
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
    async (request) => {
      const { caller, body } = request;
      const seen = await seeRow(services.db, caller, request.params.proposalCode);
      await checkPlateOfSave(services, caller, seen, body, () =>
        countAgainst(services, request, 'registrations'),
      );
      return seen.sourcePolicyId
        ? editRenewal(services, caller, seen.sourcePolicyId, body)
        : updateProposal(services, caller, seen, body);
    },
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
    async ({ caller, params: { proposalCode }, body }) => {
      const policyId = await renewedBy(services, caller, proposalCode);
      return policyId
        ? chooseOnRenewal(services, caller, policyId, body)
        : chooseAutoRenewal(services, caller, proposalCode, body);
    },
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
