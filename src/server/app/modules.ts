import { adjustmentsModule } from '#server/adjustments/index.ts';
import { backOfficeModule } from '#server/back-office/index.ts';
import { billingModule } from '#server/billing/index.ts';
import { catalogueModule } from '#server/catalogue/index.ts';
import { identityModule } from '#server/identity/index.ts';
import { moneyModule } from '#server/money/index.ts';
import { partnersModule } from '#server/partners/index.ts';
import { platformModule, type ServerModule } from '#server/platform/index.ts';
import { policiesModule } from '#server/policies/index.ts';
import { quotesModule } from '#server/quotes/index.ts';
import { renewalsModule } from '#server/renewals/index.ts';
import { salesModule } from '#server/sales/index.ts';
import { siteRoutes } from './site/routes.ts';
import { staffWordingRoutes } from './site/staff-wording.ts';
import { processEvent, rereadDeadlines } from './webhooks/events.ts';
import { webhookRoutes } from './webhooks/routes.ts';

const modules: ServerModule[] = [
  platformModule,
  catalogueModule,
  identityModule,
  quotesModule,
  moneyModule,
  policiesModule,
  billingModule,
  renewalsModule,
  adjustmentsModule,
  salesModule,
  backOfficeModule,
  partnersModule,
  {
    routes: [siteRoutes, staffWordingRoutes, webhookRoutes],
    jobs: [processEvent],
    deadlines: rereadDeadlines,
  },
];

export const allRoutes = modules.flatMap(({ routes }) => routes);
export const allJobs = modules.flatMap(({ jobs = [] }) => jobs);
export const allDeadlines = modules.flatMap(({ deadlines = [] }) => deadlines);
