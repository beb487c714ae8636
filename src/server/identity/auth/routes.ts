import { shape, type Api } from '#server/platform/http/api.ts';
import { countAgainst } from '#server/platform/limits/rates.ts';
import type { Services } from '#server/platform/services.ts';
import { bearerToken } from './access.ts';
import { extendSession, openSession } from './sessions.ts';

export function sessionRoutes(api: Api, services: Services): void {
  const { db } = services;
  api.post(
    '/session',
    {
      config: { access: 'anyone' },
      schema: {
        summary: 'Start an anonymous session, or extend the one whose token is sent',
        response: { 200: shape('Session') },
      },
    },
    async (request) => {
      const brand = request.visit.brand.id;
      const token = bearerToken(request);
      if (token && (await extendSession(db, brand, token))) return { accessToken: token };
      await countAgainst(services, request, 'sessions');
      return { accessToken: await openSession(db, brand) };
    },
  );
}
