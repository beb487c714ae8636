import type { ServerModule } from '#server/platform/index.ts';
import { reviewFallsDue } from './cancel-unpaid.ts';
import { claimsFollowed } from './follow-claims.ts';
import { adjustmentRoutes } from './routes.ts';

export const adjustmentsModule: ServerModule = {
  routes: [adjustmentRoutes],
  deadlines: [reviewFallsDue, claimsFollowed],
};
