import { and, desc, eq, inArray, isNull } from 'drizzle-orm';
import type { Database } from '#server/platform/index.ts';
import { cardAttempts, type Attempt } from './tables.ts';

const unfinished = inArray(cardAttempts.status, ['OPEN', 'SHELVED']);

export async function latestAttempt(db: Database, subjectId: string): Promise<Attempt | undefined> {
  const [attempt] = await db
    .select()
    .from(cardAttempts)
    .where(eq(cardAttempts.subjectId, subjectId))
    .orderBy(desc(cardAttempts.createdAt))
    .limit(1);
  return attempt;
}

export function unfinishedAttempts(db: Database, subjectId: string): Promise<Attempt[]> {
  return db
    .select()
    .from(cardAttempts)
    .where(and(eq(cardAttempts.subjectId, subjectId), unfinished));
}

export async function findAttempt(db: Database, reference: string): Promise<Attempt | undefined> {
  const [attempt] = await db
    .select()
    .from(cardAttempts)
    .where(eq(cardAttempts.reference, reference));
  return attempt;
}

export async function insertAttempt(tx: Database, attempt: Attempt): Promise<void> {
  await tx.insert(cardAttempts).values(attempt);
}

/** False when the attempt had already reached a final status, which nothing changes. */
export async function updateAttempt(
  db: Database,
  { reference }: Attempt,
  values: Partial<Attempt>,
): Promise<boolean> {
  const updated = await db
    .update(cardAttempts)
    .set(values)
    .where(and(eq(cardAttempts.reference, reference), unfinished))
    .returning({ reference: cardAttempts.reference });
  return updated.length > 0;
}

export async function closeIfUnopened(db: Database, { reference }: Attempt): Promise<void> {
  await db
    .update(cardAttempts)
    .set({ status: 'SHELVED' })
    .where(and(eq(cardAttempts.reference, reference), isNull(cardAttempts.sessionId)));
}

/** A card page that a visitor has open stays theirs when they sign in. */
export async function moveAttempts(
  tx: Database,
  subjectId: string,
  { from, to }: { from: string; to: string },
): Promise<void> {
  await tx
    .update(cardAttempts)
    .set({ ownerId: to })
    .where(and(eq(cardAttempts.subjectId, subjectId), eq(cardAttempts.ownerId, from), unfinished));
}
