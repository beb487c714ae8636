import type { ServerModule } from '#server/platform/index.ts';
import { caseworkRoutes } from './admin/casework-routes.ts';
import { customerRoutes } from './admin/customer-routes.ts';
import { priceRoutes } from './admin/prices.ts';
import { businessRoutes } from './business/routes.ts';
import { customerFileRoutes } from './customer-file/routes.ts';
import { policyErased } from './privacy/erase-customer.ts';
import { quoteErased } from './privacy/erase-quote.ts';
import { privacyRoutes } from './privacy/routes.ts';
import { reviewDeadlines } from './referrals/lapse.ts';
import { referralRoutes } from './referrals/routes.ts';
import { historyRecorded } from './reports/record.ts';
import { reportRoutes } from './reports/routes.ts';
import { workRoutes } from './work/routes.ts';

export const backOfficeModule: ServerModule = {
  routes: [
    businessRoutes,
    caseworkRoutes,
    customerRoutes,
    customerFileRoutes,
    priceRoutes,
    privacyRoutes,
    referralRoutes,
    reportRoutes,
    workRoutes,
  ],
  deadlines: [...reviewDeadlines, policyErased, quoteErased, historyRecorded],
};
