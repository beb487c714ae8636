// Who holds which permissions, where the built-in provider signs people in.
import { randomUUID } from 'node:crypto';
import { and, eq, sql } from 'drizzle-orm';
import { recordAudit } from '../audit/record.ts';
import type { Database } from '../db/database.ts';
import type { Visit } from '../http/visit.ts';
import { users, type User } from '../users/tables.ts';
import { updateUser } from '../users/users.ts';

export function listStaff(db: Database, brandId: string): Promise<User[]> {
  return db
    .select()
    .from(users)
    .where(and(eq(users.brand, brandId), sql`cardinality(${users.permissions}) > 0`))
    .orderBy(users.email);
}

/** `operator` names whoever ran the command, for the audit trail. */
export async function setPermissions(
  tx: Database,
  visit: Visit,
  user: User,
  wanted: readonly string[],
  operator: string,
): Promise<User> {
  const permissions = [...new Set(wanted)].toSorted();
  const admin = { id: 'command-line', email: operator, requestId: randomUUID() };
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
