// A proposal is a new quote or a renewal. These routes serve both, and `quotes` has the rest.
import { countAgainst, shape, type Api, type Services } from '#server/platform/index.ts';
import {
  checkPlateOfSave,
  chooseAutoRenewal,
  findOutline,
  openProposal,
  presentProposal,
  updateProposal,
} from '#server/quotes/index.ts';
import { chooseOnRenewal, editRenewal, showRenewal } from './service.ts';

const config = { access: 'session' } as const;
const params = shape('ProposalParams');
const proposal = shape('Proposal');

export function quoteOrRenewalRoutes(api: Api, services: Services): void {
  api.get(
    '/proposals/:proposalCode',
    { config, schema: { summary: 'One proposal', params, response: { 200: proposal } } },
    async ({ caller, params: { proposalCode } }) => {
      const open = await openProposal(services, caller, proposalCode);
      const policyId = open.row.sourcePolicyId;
      return policyId ? showRenewal(services, caller, policyId) : presentProposal(open, caller);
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
      const seen = await findOutline(services.db, caller, request.params.proposalCode);
      await checkPlateOfSave(services, caller, seen, body, () =>
        countAgainst(services, request, 'registrations'),
      );
      return seen.sourcePolicyId
        ? editRenewal(services, caller, seen.sourcePolicyId, body)
        : updateProposal(services, caller, seen.proposalCode, body);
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
      const { sourcePolicyId: policyId } = await findOutline(services.db, caller, proposalCode);
      return policyId
        ? chooseOnRenewal(services, caller, policyId, body)
        : chooseAutoRenewal(services, caller, proposalCode, body);
    },
  );
}
