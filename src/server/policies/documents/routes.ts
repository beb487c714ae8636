import { fileOf, listOf, shape, type Api, type Services } from '#server/platform/index.ts';
import {
  followLink,
  linkToDocument,
  listPolicyDocuments,
  readDisclosures,
} from './policy-documents.ts';
import { listProductDocuments, productDocumentPage } from './product-documents.ts';

const html = 'text/html; charset=utf-8';
const htmlPage = fileOf('text/html');
const config = { access: 'user' } as const;

export function documentRoutes(api: Api, services: Services): void {
  api.get(
    '/proposals/:proposalCode/documents',
    {
      config: { access: 'session' },
      schema: {
        summary: 'The documents to read before buying this proposal',
        params: shape('ProposalParams'),
        response: { 200: listOf(shape('ProductDocument')) },
      },
    },
    ({ caller, params }) => listProductDocuments(services, caller, params.proposalCode),
  );

  api.get(
    '/documents/policy/:policyId',
    {
      config,
      schema: {
        summary: 'The documents in force now, or on a day',
        params: shape('PolicyParams'),
        querystring: shape('PolicyDocumentQuery'),
        response: { 200: listOf(shape('PolicyDocument')) },
      },
    },
    ({ caller, params, query }) => listPolicyDocuments(services, caller, params.policyId, query.on),
  );

  api.get(
    '/documents/policy/:policyId/:docId',
    {
      config,
      schema: {
        summary: "A short-lived link to one of a policy's documents",
        params: shape('PolicyDocumentParams'),
        querystring: shape('PolicyDocumentQuery'),
        response: { 200: shape('DocumentLink') },
      },
    },
    ({ caller, params, query }) => linkToDocument(services, caller, params, query.on),
  );

  api.get(
    '/documents/open',
    {
      config: { access: 'anyone' },
      schema: {
        summary: 'The page that a document link leads to',
        querystring: shape('DocumentLinkQuery'),
        response: { 200: htmlPage, 404: htmlPage, 410: htmlPage },
      },
    },
    async ({ visit, query }, reply) => {
      const page = await followLink(services, visit, query.link);
      reply.code(page.status).type(html).header('x-robots-tag', 'noindex');
      return page.html;
    },
  );

  api.get(
    '/policies/:policyId/disclosures',
    {
      config,
      schema: {
        summary: 'Each answer on a policy, with the wording that was shown',
        params: shape('PolicyParams'),
        response: { 200: listOf(shape('DisclosedAnswer')) },
      },
    },
    ({ caller, params }) => readDisclosures(services, caller, params.policyId),
  );
}

export function productDocumentRoutes(app: Api, services: Services): void {
  app.get(
    '/content/:schemeCode/:wordingVersion/documents/:page',
    {
      schema: {
        params: shape('ProductDocumentParams'),
        querystring: shape('ProductDocumentQuery'),
      },
    },
    async ({ visit, params, query }, reply) => {
      const page = await productDocumentPage(services, visit, params, query.start);
      return reply.type(html).header('vary', 'accept-language, cookie').send(page);
    },
  );
}
