import type { FastifyInstance } from 'fastify';
import {
  ApiProblem,
  bearerToken,
  countUse,
  type Partner,
  type Services,
} from '#server/platform/index.ts';
import { findKey } from './service.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set on a route whose access is `partner`. */
    partner: Partner;
  }
}

/** A key works only on its own brand's host. Its calls count against it, and not its address. */
export function enforceKeys(api: FastifyInstance, { db }: Services): void {
  api.decorateRequest('partner');
  api.addHook('onRequest', async (request) => {
    const { access, scope } = request.routeOptions.config;
    if (access !== 'partner') return;
    const { brand } = request.visit;
    const key = await findKey(db, brand.id, bearerToken(request) ?? '');
    if (!key) {
      const detail = `The key is missing, revoked or not one of ${brand.id}'s.`;
      throw new ApiProblem(401, 'unauthorized', detail);
    }
    if (!scope || !key.scopes.includes(scope)) {
      throw new ApiProblem(403, 'scope-required', `This needs a key with the scope "${scope}".`);
    }
    const limit = { subject: ['key', key.keyId], perHour: key.perHour };
    await db.transaction((tx) => countUse(tx, [limit]));
    request.partner = { name: key.partner, wholeBrand: key.wholeBrand };
  });
}
