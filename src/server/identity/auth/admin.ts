// Admin mode: staff with `access:impersonate` act for the customer that `X-On-Behalf-Of` names.
import { randomUUID } from 'node:crypto';
import { permissions as known } from '#domain/permissions.ts';
import { ApiProblem, notFound, type Database, type Visit } from '#server/platform/index.ts';
import { findUser } from '../users/users.ts';
import type { Caller } from './access.ts';
import type { Bearer } from './built-in/tokens.ts';

export const onBehalfOfHeader = 'x-on-behalf-of';

export function blockedForAdmins(): ApiProblem {
  return new ApiProblem(
    403,
    'blocked-for-admins',
    'You are not authorised to perform this action.',
  );
}

export function adminRequired(detail: string): ApiProblem {
  return new ApiProblem(403, 'admin-required', detail);
}

export function requirePermission({ viewer }: Caller, permission: string): void {
  if (viewer.permissions.includes(permission)) return;
  throw new ApiProblem(403, 'permission-required', `This needs the permission ${permission}.`);
}

/** Who is really at the keyboard. */
export const actorOf = ({ admin, ownerId }: Caller): string => admin?.id ?? ownerId;

/** An admin who acts for nobody yet. */
export function asAdmin(visit: Visit, bearer: Bearer | undefined): Caller {
  if (!visit.brand.settings.features.adminMode) throw adminRequired('Admin mode is switched off.');
  if (!bearer?.permissions.includes(known.impersonate)) {
    throw adminRequired(`This needs an admin sign-in with the permission ${known.impersonate}.`);
  }
  const { user, permissions } = bearer;
  return {
    ...visit,
    ownerId: user.id,
    viewer: { anonymous: false, admin: true, permissions },
    admin: { id: user.id, email: user.email, requestId: randomUUID() },
  };
}

export type OwnsQuote = (db: Database, brand: string, ownerId: string) => Promise<boolean>;

/** The customer is a user, or someone who has a quote and no account. */
export async function actFor(
  db: Database,
  admin: Caller,
  ownerId: string,
  ownsQuote: OwnsQuote,
): Promise<Caller> {
  if (ownerId === admin.ownerId) throw adminRequired('An admin cannot act for themselves.');
  const brand = admin.brand.id;
  const user = await findUser(db, brand, ownerId);
  if (!user && !(await ownsQuote(db, brand, ownerId))) throw notFound('customer');
  return { ...admin, ownerId, user, viewer: { ...admin.viewer, anonymous: !user } };
}
