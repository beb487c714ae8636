// The one rate limiter. Uses are rows, so they count across processes, and they keep real time.
import { and, desc, eq, gt, inArray, lt, sql } from 'drizzle-orm';
import { contentHash } from '#config/hash.ts';
import type { Database } from '../db/database.ts';
import { TooManyRequests } from '../http/problem.ts';
import { allowanceUses as uses } from './tables.ts';

export interface RateLimit {
  /** What is limited, and for whom. */
  subject: readonly string[];
  perHour: number;
}

const hourMs = 60 * 60 * 1000;

async function secondsUntilFree(tx: Database, { subject, perHour }: RateLimit): Promise<number> {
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
async function requireRoom(tx: Database, limits: readonly RateLimit[]): Promise<void> {
  let wait = 0;
  for (const limit of limits) wait = Math.max(wait, await secondsUntilFree(tx, limit));
  if (wait > 0) throw new TooManyRequests(wait);
}

async function addUses(tx: Database, limits: readonly RateLimit[]): Promise<void> {
  const lapsed = tx
    .select({ id: uses.id })
    .from(uses)
    .where(lt(uses.expiresAt, new Date()))
    .for('update', { skipLocked: true });
  await tx.delete(uses).where(inArray(uses.id, lapsed));
  const expiresAt = new Date(Date.now() + hourMs);
  await tx
    .insert(uses)
    .values(limits.map(({ subject }) => ({ key: contentHash(subject), expiresAt })));
}

/** Counts one use against each limit, or throws a 429. It is undone if `tx` is. */
export async function countUse(tx: Database, limits: readonly RateLimit[]): Promise<void> {
  await requireRoom(tx, limits);
  await addUses(tx, limits);
}

/**
 * The same for a guess, which counts only if it gives nothing. Throw for a wrong one after `tx` has
 * ended, or the count is undone.
 */
export async function countWrongGuess<Result>(
  tx: Database,
  limits: readonly RateLimit[],
  guess: () => Promise<Result | undefined>,
): Promise<Result | undefined> {
  await requireRoom(tx, limits);
  const result = await guess();
  if (result === undefined) await addUses(tx, limits);
  return result;
}

/** Takes back the latest uses, which have proved harmless. */
export async function forgetUses(
  db: Database,
  { subject }: RateLimit,
  count: number,
): Promise<void> {
  const latest = db
    .select({ id: uses.id })
    .from(uses)
    .where(eq(uses.key, contentHash(subject)))
    .orderBy(desc(uses.expiresAt))
    .limit(count);
  await db.delete(uses).where(inArray(uses.id, latest));
}
