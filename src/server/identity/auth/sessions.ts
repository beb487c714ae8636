// Tokens keep real time, whatever the sandbox's clock says.
import { hash, randomBytes, randomUUID } from 'node:crypto';
import { and, eq, gt, type SQL } from 'drizzle-orm';
import { placeholder, prepared, type Database } from '#server/platform/index.ts';
import { sessions } from './tables.ts';

const lifetimeMs = 90 * 24 * 60 * 60 * 1000;

const hashOf = (token: string): string => hash('sha256', token);

const nextExpiry = (): Date => new Date(Date.now() + lifetimeMs);

const isLive = (): SQL | undefined =>
  and(
    eq(sessions.tokenHash, placeholder('tokenHash', sessions.tokenHash)),
    eq(sessions.brand, placeholder('brand', sessions.brand)),
    gt(sessions.expiresAt, placeholder('now', sessions.expiresAt)),
  );

const selectOwner = prepared((db) =>
  db.select({ ownerId: sessions.ownerId }).from(sessions).where(isLive()),
);

const updateExpiry = prepared((db) =>
  db
    .update(sessions)
    .set({ expiresAt: placeholder('expiresAt', sessions.expiresAt) })
    .where(isLive())
    .returning(),
);

export async function openSession(db: Database, brand: string): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  const ownerId = `visitor-${randomUUID()}`;
  await db
    .insert(sessions)
    .values({ tokenHash: hashOf(token), brand, ownerId, expiresAt: nextExpiry() });
  return token;
}

/** Gives a live session its whole lifetime again. False when there is no such session. */
export async function extendSession(db: Database, brand: string, token: string): Promise<boolean> {
  const session = { tokenHash: hashOf(token), brand, now: new Date(), expiresAt: nextExpiry() };
  const extended = await updateExpiry(db, session);
  return extended.length > 0;
}

export async function findSessionOwner(
  db: Database,
  brand: string,
  token: string,
): Promise<string | undefined> {
  const [session] = await selectOwner(db, { tokenHash: hashOf(token), brand, now: new Date() });
  return session?.ownerId;
}
