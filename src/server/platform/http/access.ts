// Who makes a request, and who may. `identity` finds out and enforces it.
import type { FastifyRequest } from 'fastify';
import type { Viewer } from '#renderer/engine/index.ts';
import type { Visit } from './visit.ts';

/**
 * Who may call a route. `session` is anyone with a token and `user` anyone who is signed in. Both
 * then reach only what they own, and an admin who acts for them reaches the same. `admin` is only
 * such an admin. `staff` is an admin acting for nobody, as when looking for a customer.
 */
export type Access = 'anyone' | 'session' | 'user' | 'admin' | 'staff';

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

/** It has no caller if its route is open to anyone. */
export type IdentifiedRequest = FastifyRequest & { caller?: Actor };

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
    /** What an admin must hold besides `access:impersonate`. */
    permission?: string;
    /** Only the customer may do this, in person. */
    blockedForAdmins?: boolean;
  }
}

export function bearerToken({ headers }: FastifyRequest): string | undefined {
  return /^Bearer (\S+)$/i.exec(headers.authorization ?? '')?.[1];
}
