// Limits are rows, so they hold across processes. They keep real time, whatever the sandbox's clock says.
import { and, desc, eq, gt, inArray, lt, sql } from 'drizzle-orm';
import { contentHash } from '#config/hash.ts';
import type { Database } from '../db/database.ts';
import { TooManyRequests } from '../http/problem.ts';
import { allowanceUses as uses } from './tables.ts';

export interface Allowance {
  /** What is limited, and for whom. */
  subject: readonly string[];
  perHour: number;
}

const hourMs = 60 * 60 * 1000;

async function secondsUntilFree(tx: Database, { subject, perHour }: Allowance): Promise<number> {
  const key = contentHash(subject);
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${key}))`);
  const now = new Date();
  const [blocking] = await tx
    .select()
    .from(uses)
    .where(and(eq(uses.key, key), gt(uses.expiresAt, now)))
    .orderBy(desc(uses.expiresAt))
    .offset(perHour - 1)
    .limit(1);
  return blocking ? Math.ceil((blocking.expiresAt.getTime() - now.getTime()) / 1000) : 0;
}

/**
 * Throws a 429 if any is used up. It holds them until `tx` ends, so that requests sent at once
 * cannot outrun them. Give them in the same order each time.
 */
export async function requireAllowances(
  tx: Database,
  allowances: readonly Allowance[],
): Promise<void> {
  let wait = 0;
  for (const allowance of allowances) wait = Math.max(wait, await secondsUntilFree(tx, allowance));
  if (wait > 0) throw new TooManyRequests(wait);
}

export async function spendAllowances(
  tx: Database,
  allowances: readonly Allowance[],
): Promise<void> {
  const lapsed = tx
    .select({ id: uses.id })
    .from(uses)
    .where(lt(uses.expiresAt, new Date()))
    .for('update', { skipLocked: true });
  await tx.delete(uses).where(inArray(uses.id, lapsed));
  const expiresAt = new Date(Date.now() + hourMs);
  await tx
    .insert(uses)
    .values(allowances.map(({ subject }) => ({ key: contentHash(subject), expiresAt })));
}
