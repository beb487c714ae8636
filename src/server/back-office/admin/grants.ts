// Who holds which permissions, where the built-in provider signs people in.
import { and, eq, sql } from 'drizzle-orm';
import { updateUser, users, type Caller, type User } from '#server/identity/index.ts';
import { recordAudit, type Database, type Visit } from '#server/platform/index.ts';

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
