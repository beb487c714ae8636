// Who holds which permissions, where the built-in provider signs people in.
import { and, eq, sql } from 'drizzle-orm';
import type { Caller } from '#server/identity/auth/access.ts';
import { users, type User } from '#server/identity/users/tables.ts';
import { updateUser } from '#server/identity/users/users.ts';
import { recordAudit } from '#server/platform/audit/record.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Visit } from '#server/platform/http/visit.ts';

export function listStaff(db: Database, brandId: string): Promise<User[]> {
  return db
    .select()
    .from(users)
    .where(and(eq(users.brand, brandId), sql`cardinality(${users.permissions}) > 0`))
    .orderBy(users.email);
}

export async function setPermissions(
  tx: Database,
  visit: Visit,
  user: User,
  wanted: readonly string[],
  admin: Caller['admin'],
): Promise<User> {
  const permissions = [...new Set(wanted)].toSorted();
  await recordAudit(
    tx,
    { ...visit, ownerId: user.id, admin },
    {
      action: 'permissionsChanged',
      before: { permissions: user.permissions },
      after: { permissions },
    },
  );
  return updateUser(tx, user, { permissions });
}
