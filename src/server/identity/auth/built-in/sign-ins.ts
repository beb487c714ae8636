// A sign-in is the provider's session and its grant. Every token lives only as long as both do.
import { and, eq, or, sql } from 'drizzle-orm';
import type { RefreshToken } from 'oidc-provider';
import { contentHash } from '#config/hash.ts';
import type { Database } from '#server/platform/index.ts';
import { databaseAdapter } from './adapter.ts';
import { providerRecords as records } from './tables.ts';

export async function isSignedIn(
  db: Database,
  brand: string,
  sessionUid: string,
  grantId: string,
): Promise<boolean> {
  const session = and(eq(records.model, 'Session'), eq(records.uid, sessionUid));
  const grant = and(eq(records.model, 'Grant'), eq(records.id, grantId));
  const held = await db
    .selectDistinct({ model: records.model })
    .from(records)
    .where(and(eq(records.brand, brand), or(session, grant)));
  return held.length === 2;
}

/** Signs a user out of every browser. */
export async function endSignIns(tx: Database, brand: string, userId: string): Promise<void> {
  const isTheirs = sql`${records.payload} ->> 'accountId' = ${userId}`;
  await tx.delete(records).where(and(eq(records.brand, brand), isTheirs));
}

/**
 * A refresh whose reply was lost leaves the browser with a spent token. The grant's latest refresh
 * may therefore be made again, by whoever has the Idempotency-Key that it came with.
 */
export async function allowRepeatedRefresh(
  db: Database,
  brand: string,
  token: RefreshToken & { consumed?: unknown },
  key: string,
): Promise<void> {
  const { jti, grantId = '', remainingTTL } = token;
  const latest = databaseAdapter(db, brand, 'LatestRefresh');
  const attempt = contentHash([jti, key]);
  if (!token.consumed) {
    await latest.upsert(grantId, { jti: attempt }, remainingTTL);
    return;
  }
  const last = await latest.find(grantId);
  if (!key || !last || last.jti !== attempt) return;
  await db
    .update(records)
    .set({ consumedAt: null })
    .where(and(eq(records.brand, brand), eq(records.model, 'RefreshToken'), eq(records.id, jti)));
  token.consumed = undefined;
}
