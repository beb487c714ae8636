import type { ServerModule } from '#server/platform/index.ts';
import { partnerQuoteRoutes } from './quotes/routes.ts';

export const partnersModule: ServerModule = {
  routes: [partnerQuoteRoutes],
};
