import type { ServerModule } from '#server/platform/index.ts';
import { mandateRoutes } from './paying/routes.ts';
import { billingRoutes } from './routes.ts';

export const billingModule: ServerModule = { routes: [billingRoutes, mandateRoutes] };
