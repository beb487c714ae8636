// Each check costs money, so requests that want the same one share it, whichever process has them.
import { setTimeout as delay } from 'node:timers/promises';
import { and, eq, isNull, lt, or } from 'drizzle-orm';
import { contentHash } from '#config/hash.ts';
import type { Applicant, IdentityCheck } from '#providers/identity/identity-provider.ts';
import type { Database } from '../db/database.ts';
import { ApiProblem } from '../http/problem.ts';
import type { Services } from '../services.ts';
import { followCheck } from './follow-check.ts';
import { checkOrders as orders } from './tables.ts';

/** Longer than the provider's calls can take, so the process that ordered it has died. */
const abandonedMs = 60_000;
/** By then the check's id is stored with what it was for. */
const keptMs = 60 * 60_000;
const waitMs = 10_000;
const lookEveryMs = 100;

export function checkPending(): ApiProblem {
  return new ApiProblem(503, 'check-pending', 'The check has not finished. Please try again.');
}

/** True for one caller only. */
async function placeOrder(db: Database, key: string): Promise<boolean> {
  const olderThan = (ms: number) => lt(orders.orderedAt, new Date(Date.now() - ms));
  await db
    .delete(orders)
    .where(or(olderThan(keptMs), and(isNull(orders.checkId), olderThan(abandonedMs))));
  const placed = await db
    .insert(orders)
    .values({ key, orderedAt: new Date() })
    .onConflictDoNothing()
    .returning();
  return placed.length > 0;
}

async function awaitCheckId(db: Database, key: string): Promise<string> {
  for (const giveUpAt = Date.now() + waitMs; Date.now() < giveUpAt; await delay(lookEveryMs)) {
    const [order] = await db.select().from(orders).where(eq(orders.key, key));
    if (!order) break;
    if (order.checkId) return order.checkId;
  }
  throw checkPending();
}

/** `subjectId` is the proposal or policy that it is for. */
export async function startCheckOnce(
  services: Services,
  subjectId: string,
  applicant: Applicant,
  reports: readonly string[],
): Promise<IdentityCheck> {
  const { db } = services;
  const { identity } = services.providers;
  const key = contentHash([subjectId, applicant, reports]);
  if (!(await placeOrder(db, key))) return identity.readCheck(await awaitCheckId(db, key));
  const check = await identity.startCheck(applicant, reports).catch(async (error: unknown) => {
    await db.delete(orders).where(eq(orders.key, key));
    throw error;
  });
  await db.transaction(async (tx) => {
    await tx.update(orders).set({ checkId: check.checkId }).where(eq(orders.key, key));
    await followCheck(services, tx, subjectId, check);
  });
  return check;
}
