import type { ServerModule } from '#server/platform/index.ts';

export const partnersModule: ServerModule = {
  routes: [],
};
