import type { ServerModule } from '#server/platform/index.ts';
import { eventRoutes } from './events/routes.ts';
import { partnerQuoteRoutes } from './quotes/routes.ts';
import { partnerReportRoutes } from './reports.ts';

export const partnersModule: ServerModule = {
  routes: [partnerQuoteRoutes, eventRoutes, partnerReportRoutes],
};
