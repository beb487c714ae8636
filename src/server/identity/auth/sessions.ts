// Tokens keep real time, whatever the sandbox's clock says.
import { hash, randomBytes, randomUUID } from 'node:crypto';
import { and, eq, gt, sql } from 'drizzle-orm';
import { onceFor, onceForEach } from '#foundation/memo.ts';
import type { Database } from '#server/platform/db/database.ts';
import { prepared } from '#server/platform/db/prepared.ts';
import { sessions } from './tables.ts';

const lifetimeMs = 90 * 24 * 60 * 60 * 1000;

const hashOf = (token: string): string => hash('sha256', token);

const nextExpiry = (): Date => new Date(Date.now() + lifetimeMs);

const isLive = and(
  eq(sessions.tokenHash, sql.placeholder('tokenHash')),
  eq(sessions.brand, sql.placeholder('brand')),
  gt(sessions.expiresAt, sql.placeholder('now')),
);

function liveValues(brand: string, token: string): Record<string, string> {
  return { tokenHash: hashOf(token), brand, now: new Date().toISOString() };
}

const liveOwner = prepared('session owner', (db) =>
  db
    .select({ ownerId: sessions.ownerId, expiresAt: sessions.expiresAt })
    .from(sessions)
    .where(isLive),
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
  const extended = await db
    .update(sessions)
    .set({ expiresAt: nextExpiry() })
    .where(isLive)
    .returning()
    .execute(liveValues(brand, token));
  return extended.length > 0;
}

// A session never changes its owner or ends early, so a page's requests can share one look at it.
const rememberedMs = 10_000;
const memoryOf = onceFor((_db: Database) =>
  onceForEach((_key: string): { ownerId?: string; until: number } => ({ until: 0 })),
);

export async function findSessionOwner(
  db: Database,
  brand: string,
  token: string,
): Promise<string | undefined> {
  const memory = memoryOf(db)(`${brand} ${hashOf(token)}`);
  if (Date.now() < memory.until) return memory.ownerId;
  const [session] = await liveOwner(db).execute(liveValues(brand, token));
  if (!session) return undefined;
  memory.ownerId = session.ownerId;
  memory.until = Math.min(session.expiresAt.getTime(), Date.now() + rememberedMs);
  return session.ownerId;
}
