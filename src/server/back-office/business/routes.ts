import { permissions } from '#domain/permissions.ts';
import { shape, type Api, type Services } from '#server/platform/index.ts';
import { readBusiness } from './figures.ts';
import { readFunnels } from './releases.ts';

export function businessRoutes(api: Api, services: Services): void {
  const config = { access: 'staff', permission: permissions.dashboard } as const;
  api.get(
    '/admin/business',
    {
      config,
      schema: {
        summary: 'Quotes, sales, premium, cancellations and renewals over time',
        querystring: shape('BusinessQuery'),
        response: { 200: shape('Business') },
      },
    },
    ({ caller, query }) => readBusiness(services, caller, query),
  );
  api.get(
    '/admin/business/funnels',
    {
      config,
      schema: {
        summary: 'Where quotes stop and which rules refer them, before and after a release',
        querystring: shape('FunnelQuery'),
        response: { 200: shape('Funnels') },
      },
    },
    ({ caller, query }) => readFunnels(services, caller, query),
  );
}
