// Any module opens and closes work items, in the transaction that causes it.
import { randomUUID } from 'node:crypto';
import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../db/database.ts';
import type { Actor } from '../http/access.ts';
import { ApiProblem } from '../http/problem.ts';
import type { Services } from '../services.ts';
import { tellStaffJob } from './tell-staff.ts';
import { workItems, type WorkRow } from './tables.ts';

/** At most one item is open for each. */
export type WorkKey = Pick<WorkRow, 'kind' | 'subjectId'>;

type About = 'proposalCode' | 'policyId' | 'accountId' | 'customerId' | 'amount' | 'jobs';
export type NewWork = WorkKey & Partial<Pick<WorkRow, About>>;

interface Decision {
  outcome: string;
  note?: string;
}

const isOpen = ({ kind, subjectId }: WorkKey): SQL | undefined =>
  and(eq(workItems.kind, kind), eq(workItems.subjectId, subjectId), isNull(workItems.closedAt));

/** One that is open already keeps its age and its holder, and gains the jobs. */
export async function openWork(
  { jobs }: Services,
  tx: Database,
  { brand, now }: { brand?: { id: string }; now: Date },
  work: NewWork,
): Promise<void> {
  await tx
    .insert(workItems)
    .values({ ...work, itemId: randomUUID(), brand: brand?.id, openedAt: now })
    .onConflictDoUpdate({
      target: [workItems.kind, workItems.subjectId],
      targetWhere: isNull(workItems.closedAt),
      set: { jobs: sql`(${workItems.jobs}::jsonb || excluded.jobs::jsonb)::json` },
    });
  await jobs.add(tx, tellStaffJob, { kind: work.kind, subjectId: work.subjectId });
}

/** For when its cause has ended by itself. */
export async function closeWork(tx: Database, key: WorkKey, now: Date): Promise<void> {
  await tx.update(workItems).set({ closedAt: now, takenBy: null, jobs: [] }).where(isOpen(key));
}

export async function findOpenWork(db: Database, key: WorkKey): Promise<WorkRow | undefined> {
  const [item] = await db.select().from(workItems).where(isOpen(key));
  return item;
}

export function alreadyDecided(): ApiProblem {
  return new ApiProblem(409, 'already-decided', 'This no longer waits for a decision.');
}

export function workTaken(holder: string): ApiProblem {
  return new ApiProblem(409, 'work-taken', `${holder} has this. Take it over first.`);
}

/** Refuses an item that is no longer open, or that another admin has. */
export async function lockOpenWork(
  tx: Database,
  { admin }: Pick<Actor, 'admin'>,
  key: WorkKey,
): Promise<WorkRow> {
  const [item] = await tx.select().from(workItems).where(isOpen(key)).for('update');
  if (!item) throw alreadyDecided();
  if (item.takenBy && item.takenBy !== admin?.email) throw workTaken(item.takenBy);
  return item;
}

/**
 * Of two admins who decide at once, the second is refused. Lock the quote, policy or account first.
 * Gives the item as it was. The caller writes the audit entry.
 */
export async function decideWork(
  tx: Database,
  { admin, now }: Pick<Actor, 'admin' | 'now'>,
  key: WorkKey,
  { outcome, note }: Decision,
): Promise<WorkRow> {
  const item = await lockOpenWork(tx, { admin }, key);
  await tx
    .update(workItems)
    .set({ closedAt: now, takenBy: admin?.email, outcome, note: note?.trim(), jobs: [] })
    .where(eq(workItems.itemId, item.itemId));
  return item;
}
