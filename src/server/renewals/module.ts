import type { ServerModule } from '#server/platform/index.ts';
import { termDeadlines } from './deadlines.ts';
import { policyRoutes } from './policy-routes.ts';
import { quoteOrRenewalRoutes } from './proposal-routes.ts';

export const renewalsModule: ServerModule = {
  routes: [policyRoutes, quoteOrRenewalRoutes],
  deadlines: termDeadlines,
};
