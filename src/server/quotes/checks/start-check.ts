// Each check costs money, so requests that want the same one share it, whichever process has them.
import { setTimeout as delay } from 'node:timers/promises';
import { and, eq, isNull, lt, or } from 'drizzle-orm';
import { contentHash } from '#config/hash.ts';
import type { Applicant, IdentityCheck } from '#providers/identity/identity-provider.ts';
import { ApiProblem, type Database, type Services } from '#server/platform/index.ts';
import { followCheck } from './follow-check.ts';
import { checkOrders as orders } from './tables.ts';

/** An order is renewed while its call is out, so one that goes quiet has lost its process. */
const renewEveryMs = 1000;
const abandonedMs = 6000;
/** By then the check's id is stored with what it was for. */
const keptMs = 60 * 60_000;
const waitMs = 10_000;
const lookEveryMs = 200;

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

/** The id of the check that another caller has bought. Undefined when it falls to this one to buy it. */
async function awaitTurn(db: Database, key: string): Promise<string | undefined> {
  const giveUpAt = Date.now() + waitMs;
  while (!(await placeOrder(db, key))) {
    const [order] = await db.select().from(orders).where(eq(orders.key, key));
    if (order?.checkId) return order.checkId;
    if (Date.now() > giveUpAt) throw checkPending();
    await delay(lookEveryMs);
  }
  return undefined;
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
  const checkId = await awaitTurn(db, key);
  if (checkId) return identity.readCheck(checkId);
  const thisOrder = eq(orders.key, key);
  const renew = () => db.update(orders).set({ orderedAt: new Date() }).where(thisOrder);
  const renewing = setInterval(() => void renew().catch(() => undefined), renewEveryMs);
  try {
    const check = await identity.startCheck(applicant, reports);
    const now = await services.clock.now();
    await db.transaction(async (tx) => {
      await tx.update(orders).set({ checkId: check.checkId }).where(thisOrder);
      await followCheck(services, tx, subjectId, check, now);
    });
    return check;
  } catch (error) {
    await db.delete(orders).where(thisOrder);
    throw error;
  } finally {
    clearInterval(renewing);
  }
}
