import type { ServerModule } from '#server/platform/index.ts';
import { pollCheck } from './checks/follow-check.ts';
import { proposalFileRoutes } from './files/routes.ts';
import { countEarlierQuotes } from './progress/backfill.ts';
import { promotionRoutes } from './promotions/routes.ts';
import { quoteExpires } from './proposals/expiry.ts';
import { proposalRoutes } from './proposals/routes.ts';
import { retrievalRoutes } from './retrieval/routes.ts';
import { trackingRoutes } from './tracking/routes.ts';
import { upsellRoutes } from './upgrades/routes.ts';

export const quotesModule: ServerModule = {
  routes: [
    promotionRoutes,
    proposalFileRoutes,
    proposalRoutes,
    retrievalRoutes,
    trackingRoutes,
    upsellRoutes,
  ],
  jobs: [pollCheck],
  deadlines: [countEarlierQuotes, quoteExpires],
};
