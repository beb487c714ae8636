import type { Database } from '../db/database.ts';
import type { Actor } from '../http/access.ts';
import { changesBetween } from './changes.ts';
import { auditEntries } from './tables.ts';

export interface NewAuditEntry {
  /** A key under `admin.actions` in the wording, or words to show as they are. */
  action: string;
  /** The id of the proposal or policy that it is about. */
  subjectId?: string;
  before?: object;
  after?: object;
}

/** Writes down what an admin did, in the transaction that does it. A customer's own acts pass by. */
export async function recordAudit(
  tx: Database,
  { admin, brand, ownerId, now }: Pick<Actor, 'admin' | 'brand' | 'ownerId' | 'now'>,
  { action, subjectId, before, after }: NewAuditEntry,
): Promise<void> {
  if (!admin) return;
  await tx.insert(auditEntries).values({
    brand: brand.id,
    requestId: admin.requestId,
    at: now,
    adminId: admin.id,
    adminEmail: admin.email,
    customerId: ownerId,
    action,
    subjectId,
    changes: changesBetween(before, after),
  });
}
