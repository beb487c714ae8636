import type { ServerModule } from '#server/platform/index.ts';
import { lookupRoutes } from './lookups/routes.ts';
import { productRoutes } from './products/routes.ts';

export const catalogueModule: ServerModule = { routes: [lookupRoutes, productRoutes] };
