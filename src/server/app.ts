import Fastify from 'fastify';
import { accountRoutes } from './accounts/routes.ts';
import { adjustmentRoutes } from './adjustments/routes.ts';
import { caseworkRoutes } from './admin/casework-routes.ts';
import { customerRoutes } from './admin/customer-routes.ts';
import { watchAdmins } from './audit/watch.ts';
import { enforceAccess } from './auth/access.ts';
import { builtInProviderRoutes } from './auth/built-in/routes.ts';
import { providerPath } from './auth/built-in/tokens.ts';
import { sessionRoutes } from './auth/routes.ts';
import { billingRoutes } from './billing/routes.ts';
import { brandRoutes } from './brands/routes.ts';
import { checkoutRoutes } from './checkout/routes.ts';
import { claimRoutes } from './claims/routes.ts';
import { contentRoutes } from './content/routes.ts';
import { feedbackRoutes } from './feedback/routes.ts';
import { documentRoutes, productDocumentRoutes } from './documents/routes.ts';
import { formRoutes } from './forms/routes.ts';
import { withShapes, type Api } from './http/api.ts';
import { allowCompression } from './http/compression.ts';
import { handleError } from './http/error-handler.ts';
import { acceptJsonBodies, maxBodyBytes } from './http/json-body.ts';
import { describeApi } from './http/open-api.ts';
import { addSecurityHeaders } from './http/security-headers.ts';
import { trackVisits } from './http/visit.ts';
import { honourIdempotencyKeys } from './idempotency/hooks.ts';
import { insightRoutes } from './insights/routes.ts';
import { enforceRates } from './limits/rates.ts';
import { lookupRoutes } from './lookups/routes.ts';
import { loggerOptions } from './monitoring/logging.ts';
import { requestIdOf, sendRequestIds } from './monitoring/request-id.ts';
import { monitoringRoutes, type MonitoringOptions } from './monitoring/routes.ts';
import { pageRoutes } from './pages/routes.ts';
import { cardRoutes } from './payments/card-routes.ts';
import { mandateRoutes } from './payments/routes.ts';
import { phonePaymentRoutes } from './phone-payments/routes.ts';
import { policyRoutes } from './policies/routes.ts';
import { productRoutes } from './products/routes.ts';
import { promotionRoutes } from './promotions/routes.ts';
import { privacyRoutes } from './privacy/routes.ts';
import { proposalRoutes } from './proposals/routes.ts';
import { purchaseRoutes } from './purchase/routes.ts';
import { retrievalRoutes } from './retrieval/routes.ts';
import type { Services } from './services.ts';
import { trackingRoutes } from './tracking/routes.ts';
import { uploadRoutes } from './uploads/routes.ts';
import { upsellRoutes } from './upsells/routes.ts';
import { webhookRoutes } from './webhooks/routes.ts';
import { userRoutes } from './users/routes.ts';

const resources: ((api: Api, services: Services) => void)[] = [
  accountRoutes,
  adjustmentRoutes,
  billingRoutes,
  brandRoutes,
  caseworkRoutes,
  privacyRoutes,
  cardRoutes,
  checkoutRoutes,
  claimRoutes,
  customerRoutes,
  feedbackRoutes,
  documentRoutes,
  formRoutes,
  insightRoutes,
  lookupRoutes,
  mandateRoutes,
  phonePaymentRoutes,
  policyRoutes,
  productRoutes,
  promotionRoutes,
  proposalRoutes,
  purchaseRoutes,
  retrievalRoutes,
  sessionRoutes,
  trackingRoutes,
  uploadRoutes,
  upsellRoutes,
  webhookRoutes,
  userRoutes,
];

async function apiRoutes(api: Api, services: Services): Promise<void> {
  enforceAccess(api, services);
  honourIdempotencyKeys(api, services);
  enforceRates(api, services);
  watchAdmins(api, services);
  for (const addRoutes of resources) addRoutes(api, services);
  api.get(
    '/openapi.json',
    {
      config: { access: 'anyone' },
      schema: { summary: 'This document', response: { 200: { type: 'object' } } },
    },
    () => api.swagger(),
  );
}

interface AppOptions extends MonitoringOptions {
  logLevel: string;
  trustedProxies: string[];
}

export async function buildApp(
  services: Services,
  { logLevel, trustedProxies, ...monitoring }: AppOptions,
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
  await app.register((api: Api) => apiRoutes(api, services), { prefix: '/api' });
  await app.register((auth) => builtInProviderRoutes(auth, services), { prefix: providerPath });
  contentRoutes(app, services);
  productDocumentRoutes(app, services);
  await pageRoutes(app, services);
  return app;
}
