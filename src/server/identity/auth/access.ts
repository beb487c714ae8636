import type { FastifyInstance, FastifyRequest } from 'fastify';
import { visitor } from '#domain/product.ts';
import {
  ApiProblem,
  bearerToken,
  type Actor,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { rememberLanguage } from '../users/language.ts';
import type { User } from '../users/tables.ts';
import {
  actFor,
  adminRequired,
  asAdmin,
  blockedForAdmins,
  onBehalfOfHeader,
  requirePermission,
  type OwnsQuote,
} from './admin.ts';
import { readAccessToken, type Bearer } from './built-in/tokens.ts';
import { readOutsideToken } from './outside/bearer.ts';
import { findSessionOwner } from './sessions.ts';

export interface Caller extends Actor {
  /** Set when the owner has an account. `ownerId` is then this user's id. */
  user?: User;
  /** What the user's own token says of them. */
  claims?: Pick<Bearer, 'roles' | 'picture'>;
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Set unless the route is open to anyone, or is for partners. */
    caller: Caller;
  }
}

/** Permissions count only in admin mode, so staff are plain customers on their own policies. */
export function callerFor(visit: Visit, user: User): Caller {
  const viewer = { anonymous: false, admin: false, permissions: [] };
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

async function findBearer(
  { db, signIn, mode }: Services,
  visit: Visit,
  token: string,
): Promise<Bearer | undefined> {
  const { id } = visit.brand;
  const { keys, outside } = signIn(visit.brand);
  // The sandbox gives out tokens of our own, whoever the issuer is.
  const ours =
    !outside || mode === 'sandbox' ? await readAccessToken(db, keys, id, token) : undefined;
  return ours ?? (outside && (await readOutsideToken(db, outside, id, token)));
}

async function identify(
  services: Services,
  request: FastifyRequest,
  ownsQuote: OwnsQuote,
): Promise<Caller> {
  const { visit, headers, routeOptions } = request;
  const token = bearerToken(request) ?? '';
  // A user's token is a JWT. A session's is random, and has no dots.
  const isJwt = token.includes('.');
  const bearer = isJwt ? await findBearer(services, visit, token) : undefined;
  const self = bearer
    ? { ...callerFor(visit, bearer.user), claims: { roles: bearer.roles, picture: bearer.picture } }
    : token && !isJwt && (await findVisitor(services, visit, token));
  if (!self) {
    throw new ApiProblem(401, 'unauthorized', 'The bearer token is missing, unknown or expired.');
  }
  if (routeOptions.config.access === 'staff') return asAdmin(visit, bearer);
  const customerId = headers[onBehalfOfHeader];
  if (customerId === undefined) return self;
  return actFor(services.db, asAdmin(visit, bearer), String(customerId), ownsQuote);
}

/** Every route in this scope must state its access, or the server does not start. */
export function enforceAccess(
  api: FastifyInstance,
  services: Services,
  ownsQuote: OwnsQuote,
): void {
  api.decorateRequest('caller');
  api.addHook('onRoute', ({ url, config }) => {
    if (!config?.access) throw new Error(`The route ${url} does not state who may call it.`);
  });
  api.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    const { config } = request.routeOptions;
    if (config.access === 'anyone' || config.access === 'partner') return;
    const caller = await identify(services, request, ownsQuote);
    request.caller = caller;
    await rememberLanguage(services.db, caller, caller.user);
    if (config.blockedForAdmins && caller.admin) throw blockedForAdmins();
    if (config.access === 'user') userOf(caller);
    if (config.access === 'admin' && !caller.admin) {
      throw adminRequired('This needs an admin, acting for a customer with X-On-Behalf-Of.');
    }
    if (config.permission) requirePermission(caller, config.permission);
  });
}
