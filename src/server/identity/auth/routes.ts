import {
  bearerToken,
  countAgainst,
  shape,
  type Api,
  type Services,
} from '#server/platform/index.ts';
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
