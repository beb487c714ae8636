import type { ServerModule } from '#server/platform/index.ts';
import { caseworkRoutes } from './admin/casework-routes.ts';
import { customerRoutes } from './admin/customer-routes.ts';
import { priceRoutes } from './admin/prices.ts';
import { quoteErased } from './privacy/erase-quote.ts';
import { privacyRoutes } from './privacy/routes.ts';
import { reviewDeadlines } from './referrals/lapse.ts';
import { referralRoutes } from './referrals/routes.ts';
import { workRoutes } from './work/routes.ts';

export const backOfficeModule: ServerModule = {
  routes: [caseworkRoutes, customerRoutes, priceRoutes, privacyRoutes, referralRoutes, workRoutes],
  deadlines: [...reviewDeadlines, quoteErased],
};
