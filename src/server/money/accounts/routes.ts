import { listOf, shape, type Api } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { accountsOf } from './queries.ts';
import { openAccount, presentAccount } from './service.ts';

const summary =
  'Open the customer account for a proposal. A 402 means that another has a balance to pay';
const response = { 200: shape('CustomerAccount') };

export function accountRoutes(api: Api, services: Services): void {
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

  api.get(
    '/customerAccounts',
    {
      config: { access: 'user' },
      schema: {
        summary: "The caller's accounts",
        querystring: shape('CustomerAccountsQuery'),
        response: { 200: listOf(shape('CustomerAccount')) },
      },
    },
    async ({ caller, query }) => {
      const accounts = await accountsOf(services.db, caller.ownerId, query.policyNumber);
      return Promise.all(
        accounts.map((account) => presentAccount(services, services.db, caller, account)),
      );
    },
  );
}
