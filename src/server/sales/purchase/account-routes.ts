import { shape, type Api, type Services } from '#server/platform/index.ts';
import { openProposal } from '#server/quotes/index.ts';
import { hasAccountConflict, openAccount } from './buyer.ts';
import { mergeProposal } from './merge.ts';

const summary =
  'Open the customer account for a proposal. A 402 means that another has a balance to pay';
const response = { 200: shape('CustomerAccount') };

export function accountRoutes(api: Api, services: Services): void {
  api.post(
    '/policyholder/validateAccount',
    {
      config: { access: 'session' },
      schema: {
        summary: "Whether a proposal's e-mail address needs its owner to sign in",
        body: shape('AccountValidationRequest'),
        response: { 200: shape('AccountValidation') },
      },
    },
    async ({ caller, body }) => {
      const proposal = await openProposal(services, caller, body.source);
      const conflict = await hasAccountConflict(services.db, caller, proposal);
      return { validationStatus: conflict ? 'CONFLICT' : 'OK' } as const;
    },
  );

  api.post(
    '/proposals/merge',
    {
      config: { access: 'user', blockedForAdmins: true },
      schema: {
        summary: "Move an anonymous session's proposal into the caller's account",
        body: shape('MergeRequest'),
        response: { 200: shape('Proposal') },
      },
    },
    ({ caller, body }) => mergeProposal(services, caller, body),
  );

  api.post(
    '/proposals/:proposalCode/account',
    {
      config: { access: 'session' },
      schema: { summary, params: shape('ProposalParams'), response },
    },
    ({ caller, params }) => openAccount(services, caller, params.proposalCode),
  );

  api.post(
    '/customerAccounts',
    {
      config: { access: 'session' },
      schema: { summary, body: shape('NewCustomerAccount'), response },
    },
    ({ caller, body }) => openAccount(services, caller, body.proposalCode),
  );
}
