// The row is stored before the work begins, so of any number of repeats only one does the work.
import { setTimeout as sleep } from 'node:timers/promises';
import { eq, inArray, lt } from 'drizzle-orm';
import { contentHash } from '#config/hash.ts';
import type { Database } from '../db/database.ts';
import { placeholder, prepared } from '../db/prepared.ts';
import { seal, unseal } from '../db/seal.ts';
import { ApiProblem } from '../http/problem.ts';
import { keyedWrites } from './tables.ts';

export interface KeyedWrite {
  /** The key, with who sent it. */
  secret: string;
  fingerprint: string;
  ownerId?: string;
}

export interface StoredReply {
  status: number;
  mediaType: string | null;
  body: string;
}

const keptMs = 24 * 60 * 60 * 1000;
const longestWorkMs = 2 * 60 * 1000;
/** Less than the 30 seconds that our own screens wait. */
const longestWaitMs = 25_000;
const pauseMs = 50;

const idOf = ({ secret }: KeyedWrite): string => contentHash(secret);
const isRowOf = (write: KeyedWrite) => eq(keyedWrites.id, idOf(write));
const fromNow = (ms: number): Date => new Date(Date.now() + ms);

async function forgetExpired(db: Database): Promise<void> {
  const expired = db
    .select({ id: keyedWrites.id })
    .from(keyedWrites)
    .where(lt(keyedWrites.expiresAt, new Date()))
    .limit(100)
    .for('update', { skipLocked: true });
  await db.delete(keyedWrites).where(inArray(keyedWrites.id, expired));
}

const given = (name: keyof typeof keyedWrites.$inferSelect) => placeholder(name, keyedWrites[name]);

const insertWrite = prepared((db) =>
  db
    .insert(keyedWrites)
    .values({
      id: given('id'),
      fingerprint: given('fingerprint'),
      ownerId: given('ownerId'),
      replyBy: given('replyBy'),
      expiresAt: given('expiresAt'),
    })
    .onConflictDoNothing()
    .returning({ id: keyedWrites.id }),
);

const updateReply = prepared((db) =>
  db
    .update(keyedWrites)
    .set({ status: given('status'), mediaType: given('mediaType'), body: given('body') })
    .where(eq(keyedWrites.id, given('id'))),
);

async function isFirst(db: Database, write: KeyedWrite): Promise<boolean> {
  const { fingerprint, ownerId } = write;
  const times = { replyBy: fromNow(longestWorkMs), expiresAt: fromNow(keptMs) };
  const added = await insertWrite(db, { id: idOf(write), fingerprint, ownerId, ...times });
  return added.length > 0;
}

/** Undefined while the first is still at work. */
async function firstReply(db: Database, write: KeyedWrite): Promise<StoredReply | undefined> {
  const [first] = await db.select().from(keyedWrites).where(isRowOf(write));
  if (!first) return undefined;
  if (first.fingerprint !== write.fingerprint) {
    const detail = 'This Idempotency-Key was used for another request. Send a new one.';
    throw new ApiProblem(422, 'idempotency-key-reused', detail);
  }
  const { status, mediaType } = first;
  const body = first.body === null ? undefined : await unseal(first.body, 'reply', write.secret);
  if (status !== null && body !== undefined) return { status, mediaType, body };
  if (first.replyBy > new Date()) return undefined;
  const detail = 'This request was cut short, and may have taken effect. Check before asking anew.';
  throw new ApiProblem(409, 'outcome-unknown', detail);
}

/** Gives a repeat the first reply, waiting for it if need be. Undefined means: do the work. */
export async function beginWrite(
  db: Database,
  write: KeyedWrite,
): Promise<StoredReply | undefined> {
  await forgetExpired(db);
  for (const until = fromNow(longestWaitMs); new Date() < until; await sleep(pauseMs)) {
    if (await isFirst(db, write)) return undefined;
    const reply = await firstReply(db, write);
    if (reply) return reply;
  }
  throw new ApiProblem(503, 'request-in-progress', 'This request is still being worked on.');
}

export async function keepReply(
  db: Database,
  write: KeyedWrite,
  reply: StoredReply,
): Promise<void> {
  const body = await seal(reply.body, 'reply', write.secret);
  await updateReply(db, { id: idOf(write), ...reply, body });
}

/** For a write that asks to be tried again. A repeat then does the work. */
export async function forgetWrite(db: Database, write: KeyedWrite): Promise<void> {
  await db.delete(keyedWrites).where(isRowOf(write));
}

/** For a write that broke off at an unknown point, and so must not be made again. */
export async function abandonWrite(db: Database, write: KeyedWrite): Promise<void> {
  await db.update(keyedWrites).set({ replyBy: new Date() }).where(isRowOf(write));
}
