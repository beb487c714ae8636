import {
  bearerToken,
  clientNetwork,
  noContent,
  shape,
  type Api,
  type Services,
} from '#server/platform/index.ts';
import { retainProposal } from './retain.ts';
import { retrieveProposal } from './retrieve.ts';

export function retrievalRoutes(api: Api, services: Services): void {
  api.post(
    '/proposals/:proposalCode/retain',
    {
      config: { access: 'session' },
      schema: {
        summary: "E-mail a proposal's reference, and a link to retrieve it",
        params: shape('ProposalParams'),
        body: shape('RetainRequest'),
        response: { 204: noContent },
      },
    },
    ({ caller, params, body, ip }) =>
      retainProposal(services, caller, params.proposalCode, body, clientNetwork(ip)),
  );

  api.post(
    '/session/back-book',
    {
      config: { access: 'anyone' },
      schema: {
        summary: 'Retrieve a saved quote, or one from a back-book, into an anonymous session',
        body: shape('RetrievalRequest'),
        response: { 200: shape('RetrievalSession') },
      },
    },
    (request) => {
      const requester = { client: clientNetwork(request.ip), token: bearerToken(request) };
      return retrieveProposal(services, request.visit, request.body, requester);
    },
  );
}
