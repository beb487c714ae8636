import Fastify from 'fastify';
import { contentRoutes } from '#server/catalogue/index.ts';
import { builtInProviderRoutes, enforceAccess, providerPath } from '#server/identity/index.ts';
import { enforceKeys, withQuoteRequests, type AnswersSchema } from '#server/partners/index.ts';
import {
  acceptJsonBodies,
  addSecurityHeaders,
  allowCompression,
  describeApi,
  enforceRates,
  handleError,
  honourIdempotencyKeys,
  loggerOptions,
  maxBodyBytes,
  monitoringRoutes,
  requestIdOf,
  sendRequestIds,
  trackVisits,
  withShapes,
  type Api,
  type MonitoringOptions,
  type Services,
} from '#server/platform/index.ts';
import { productDocumentRoutes } from '#server/policies/index.ts';
import { ownsQuote } from '#server/quotes/index.ts';
import { allRoutes } from './modules.ts';
import { pageRoutes } from './site/routes.ts';

async function apiRoutes(
  api: Api,
  services: Services,
  answersSchema: AnswersSchema,
): Promise<void> {
  enforceAccess(api, services, ownsQuote);
  enforceKeys(api, services);
  honourIdempotencyKeys(api, services);
  enforceRates(api, services);

  for (const addRoutes of allRoutes) addRoutes(api, services);
  api.get(
    '/openapi.json',
    {
      config: { access: 'anyone' },
      schema: { summary: 'This document', response: { 200: { type: 'object' } } },
    },
    ({ visit }) => withQuoteRequests(api.swagger(), visit, answersSchema),
  );
}

interface AppOptions extends MonitoringOptions {
  logLevel: string;
  trustedProxies: string[];
  /** One of the authors' tools, which the server may not import. */
  answersSchema: AnswersSchema;
}

export async function buildApp(
  services: Services,
  { logLevel, trustedProxies, answersSchema, ...monitoring }: AppOptions,
): Promise<Api> {
  const app = withShapes(
    Fastify({
      bodyLimit: maxBodyBytes,
      trustProxy: trustedProxies.length > 0 && trustedProxies,
      routerOptions: { maxParamLength: 500 },
      frameworkErrors: handleError,
      genReqId: requestIdOf,
      logger: loggerOptions(logLevel),
    }),
  );
  app.setErrorHandler(handleError);
  acceptJsonBodies(app);
  sendRequestIds(app);
  addSecurityHeaders(app, services);
  await allowCompression(app);
  trackVisits(app, services);
  await describeApi(app);

  monitoringRoutes(app, services, monitoring);
  await app.register((api: Api) => apiRoutes(api, services, answersSchema), { prefix: '/api' });
  await app.register((auth) => builtInProviderRoutes(auth, services), { prefix: providerPath });
  contentRoutes(app, services);
  productDocumentRoutes(app, services);
  await pageRoutes(app, services);
  return app;
}
