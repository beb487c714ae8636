import { shape, type Api } from '../http/api.ts';
import type { Services } from '../services.ts';
import { bearerToken } from './access.ts';
import { extendSession, openSession } from './sessions.ts';

export function sessionRoutes(api: Api, { db }: Services): void {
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
      return { accessToken: await openSession(db, brand) };
    },
  );
}
