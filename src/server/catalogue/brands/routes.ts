import { shape, type Api } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { describeSite } from './site.ts';

export function brandRoutes(api: Api, services: Services): void {
  api.get(
    '/site',
    {
      config: { access: 'anyone' },
      schema: {
        summary: "The brand's theme, schemes and wording",
        response: { 200: shape('Site') },
      },
    },
    ({ visit }) => describeSite(visit, services),
  );
}
