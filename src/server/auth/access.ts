import type { FastifyInstance, FastifyRequest } from 'fastify';
import { visitor } from '#domain/product.ts';
import type { Viewer } from '#renderer/engine/evaluation.ts';
import { ApiProblem } from '../http/problem.ts';
import type { Visit } from '../http/visit.ts';
import type { Services } from '../services.ts';
import type { User } from '../users/tables.ts';
import { readAccessToken } from './built-in/tokens.ts';
import { readOutsideToken } from './outside/bearer.ts';
import { findSessionOwner } from './sessions.ts';

/**
 * Who may call a route. `session` is anyone with a token and `user` anyone who is signed in. Both
 * then reach only what they own.
 */
export type Access = 'anyone' | 'session' | 'user';

export interface Caller extends Visit {
  /** Whose records the request may reach. */
  ownerId: string;
  viewer: Viewer;
  /** Set when the caller is signed in. `ownerId` is then this user's id. */
  user?: User;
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

export function callerFor(visit: Visit, user: User, permissions: readonly string[] = []): Caller {
  const viewer = { anonymous: false, admin: false, permissions };
  return { ...visit, ownerId: user.id, viewer, user };
}

/** The caller's account, on a route whose access is `user`. */
export function userOf({ user }: Caller): User {
  if (user) return user;
  // Not a 401: the token is good, and a browser that dropped it would lose its quotes.
  throw new ApiProblem(403, 'sign-in-required', 'An anonymous session cannot do this. Sign in.');
}

export async function findVisitor(
  { db }: Services,
  visit: Visit,
  token: string,
): Promise<Caller | undefined> {
  const ownerId = await findSessionOwner(db, visit.brand.id, token);
  return ownerId ? { ...visit, ownerId, viewer: visitor, user: undefined } : undefined;
}

async function findSignedIn(
  { db, signIn, mode }: Services,
  visit: Visit,
  token: string,
): Promise<Caller | undefined> {
  const { id } = visit.brand;
  const { keys, outside } = signIn(visit.brand);
  // The sandbox gives out tokens of our own, whoever the issuer is.
  const ours =
    !outside || mode === 'sandbox' ? await readAccessToken(db, keys, id, token) : undefined;
  const bearer = ours ?? (outside && (await readOutsideToken(db, outside, id, token)));
  return bearer && callerFor(visit, bearer.user, bearer.permissions);
}

async function identify(services: Services, request: FastifyRequest): Promise<Caller> {
  const token = bearerToken(request);
  // A user's token is a JWT. A session's is random, and has no dots.
  const find = token?.includes('.') ? findSignedIn : findVisitor;
  const caller = token && (await find(services, request.visit, token));
  if (caller) return caller;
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
    const { access } = request.routeOptions.config;
    if (access === 'anyone') return;
    request.caller = await identify(services, request);
    if (access === 'user') userOf(request.caller);
  });
}
