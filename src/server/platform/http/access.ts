// Who makes a request, and who may. `identity` and `partners` find out and enforce it.
import type { FastifyRequest } from 'fastify';
import type { Viewer } from '#renderer/engine/index.ts';
import type { Visit } from './visit.ts';

/**
 * Who may call a route. `session` is anyone with a token and `user` anyone who is signed in. Both
 * then reach only what they own, and an admin who acts for them reaches the same. `admin` is only
 * such an admin. `staff` is an admin acting for nobody, as when looking for a customer.
 * `partner` is another business, with a key that has the route's scope.
 */
export type Access = 'anyone' | 'session' | 'user' | 'admin' | 'staff' | 'partner';

export const scopes = ['quotes', 'events', 'reports'] as const;

export type Scope = (typeof scopes)[number];

export const isScope = (name: string): name is Scope => scopes.some((scope) => scope === name);

export interface Partner {
  name: string;
  /** It is told of every policy of the brand, and not only of those that it sold. */
  wholeBrand: boolean;
}

export interface ActingAdmin {
  id: string;
  email: string;
  /** Ties together what one request writes in the audit trail. */
  requestId: string;
}

export interface Actor extends Visit {
  /** Whose records the request may reach. */
  ownerId: string;
  viewer: Viewer;
  /** Set when an admin makes the request. The viewer then has the admin's permissions. */
  admin?: ActingAdmin;
}

/** It has neither if its route is open to anyone. */
export type IdentifiedRequest = FastifyRequest & { caller?: Actor; partner?: Partner };

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
    /** What a partner's key must allow. */
    scope?: Scope;
    /** What an admin must hold besides `access:impersonate`. */
    permission?: string;
    /** Only the customer may do this, in person. */
    blockedForAdmins?: boolean;
  }
}

export function bearerToken({ headers }: FastifyRequest): string | undefined {
  return /^Bearer (\S+)$/i.exec(headers.authorization ?? '')?.[1];
}
