import Fastify from 'fastify';
import { adjustmentRoutes } from '#server/adjustments/routes.ts';
import { caseworkRoutes } from '#server/back-office/admin/casework-routes.ts';
import { customerRoutes } from '#server/back-office/admin/customer-routes.ts';
import { privacyRoutes } from '#server/back-office/privacy/routes.ts';
import { billingRoutes } from '#server/billing/routes.ts';
import { brandRoutes } from '#server/catalogue/brands/routes.ts';
import { contentRoutes } from '#server/catalogue/content/routes.ts';
import { lookupRoutes } from '#server/catalogue/lookups/routes.ts';
import { pageRoutes } from '#server/catalogue/pages/routes.ts';
import { productRoutes } from '#server/catalogue/products/routes.ts';
import { enforceAccess } from '#server/identity/auth/access.ts';
import { builtInProviderRoutes } from '#server/identity/auth/built-in/routes.ts';
import { providerPath } from '#server/identity/auth/built-in/tokens.ts';
import { sessionRoutes } from '#server/identity/auth/routes.ts';
import { userRoutes } from '#server/identity/users/routes.ts';
import { accountRoutes } from '#server/money/accounts/routes.ts';
import { cardRoutes } from '#server/money/payments/card-routes.ts';
import { mandateRoutes } from '#server/money/payments/routes.ts';
import { watchAdmins } from '#server/platform/audit/watch.ts';
import { withShapes, type Api } from '#server/platform/http/api.ts';
import { allowCompression } from '#server/platform/http/compression.ts';
import { handleError } from '#server/platform/http/error-handler.ts';
import { acceptJsonBodies, maxBodyBytes } from '#server/platform/http/json-body.ts';
import { describeApi } from '#server/platform/http/open-api.ts';
import { addSecurityHeaders } from '#server/platform/http/security-headers.ts';
import { trackVisits } from '#server/platform/http/visit.ts';
import { honourIdempotencyKeys } from '#server/platform/idempotency/hooks.ts';
import { insightRoutes } from '#server/platform/insights/routes.ts';
import { enforceRates } from '#server/platform/limits/rates.ts';
import { loggerOptions } from '#server/platform/monitoring/logging.ts';
import { requestIdOf, sendRequestIds } from '#server/platform/monitoring/request-id.ts';
import { monitoringRoutes, type MonitoringOptions } from '#server/platform/monitoring/routes.ts';
import type { Services } from '#server/platform/services.ts';
import { claimRoutes } from '#server/policies/claims/routes.ts';
import { documentRoutes, productDocumentRoutes } from '#server/policies/documents/routes.ts';
import { feedbackRoutes } from '#server/policies/feedback/routes.ts';
import { formRoutes } from '#server/policies/forms/routes.ts';
import { policyRoutes } from '#server/policies/routes.ts';
import { uploadRoutes } from '#server/policies/uploads/routes.ts';
import { promotionRoutes } from '#server/quotes/promotions/routes.ts';
import { proposalRoutes } from '#server/quotes/proposals/routes.ts';
import { retrievalRoutes } from '#server/quotes/retrieval/routes.ts';
import { trackingRoutes } from '#server/quotes/tracking/routes.ts';
import { upsellRoutes } from '#server/quotes/upgrades/routes.ts';
import { checkoutRoutes } from '#server/sales/checkout/routes.ts';
import { phonePaymentRoutes } from '#server/sales/phone-payments/routes.ts';
import { purchaseRoutes } from '#server/sales/purchase/routes.ts';
import { webhookRoutes } from './webhooks/routes.ts';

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
