import type { FastifyInstance, FastifyRequest } from 'fastify';
import { visitor } from '#domain/product.ts';
import type { Viewer } from '#renderer/engine/evaluation.ts';
import { ApiProblem } from '../http/problem.ts';
import type { Visit } from '../http/visit.ts';
import type { Services } from '../services.ts';
import { findSessionOwner } from './sessions.ts';

/** Who may call a route. `session` is anyone with a token, who then reaches only what they own. */
export type Access = 'anyone' | 'session';

export interface Caller extends Visit {
  /** Whose records the request may reach. */
  ownerId: string;
  viewer: Viewer;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    /** Set unless the route is open to anyone. */
    caller: Caller;
  }
}

export function bearerToken({ headers }: FastifyRequest): string | undefined {
  return /^Bearer (\S+)$/i.exec(headers.authorization ?? '')?.[1];
}

async function identify({ db }: Services, request: FastifyRequest): Promise<Caller> {
  const token = bearerToken(request);
  const ownerId = token && (await findSessionOwner(db, request.visit.brand.id, token));
  if (ownerId) return { ...request.visit, ownerId, viewer: visitor };
  throw new ApiProblem(401, 'unauthorized', 'The bearer token is missing, unknown or expired.');
}

/** Every route in this scope must state its access, or the server does not start. */
export function enforceAccess(api: FastifyInstance, services: Services): void {
  api.decorateRequest('caller');
  api.addHook('onRoute', ({ url, config }) => {
    if (!config?.access) throw new Error(`The route ${url} does not state who may call it.`);
  });
  api.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    if (request.routeOptions.config.access === 'anyone') return;
    request.caller = await identify(services, request);
  });
}
