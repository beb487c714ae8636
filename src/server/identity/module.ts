import type { ServerModule } from '#server/platform/index.ts';
import { sessionRoutes } from './auth/routes.ts';
import { userRoutes } from './users/routes.ts';

export const identityModule: ServerModule = { routes: [sessionRoutes, userRoutes] };
