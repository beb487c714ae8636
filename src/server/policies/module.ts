import type { ServerModule } from '#server/platform/index.ts';
import { claimRoutes } from './claims/routes.ts';
import { documentRoutes } from './documents/routes.ts';
import { feedbackRoutes } from './feedback/routes.ts';
import { formRoutes } from './forms/routes.ts';
import { policyFileRoutes } from './uploads/answer-routes.ts';
import { uploadRoutes } from './uploads/routes.ts';

export const policiesModule: ServerModule = {
  routes: [claimRoutes, documentRoutes, feedbackRoutes, formRoutes, policyFileRoutes, uploadRoutes],
};
