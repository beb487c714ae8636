import { and, eq } from 'drizzle-orm';
import type { Database } from '../db/database.ts';
import type { Visit } from '../http/visit.ts';
import type { Due } from './deadline.ts';
import { deadlines } from './tables.ts';

/** Meets a brand's deadlines of one kind now, for a reader who needs the work that an upgrade left. */
export async function meetEarly<Records extends { db: Database }>(
  records: Records,
  visit: Visit,
  deadline: { kind: string; meet: (records: Records, tx: Database, due: Due) => Promise<void> },
): Promise<void> {
  const { db } = records;
  const isWaiting = and(eq(deadlines.kind, deadline.kind), eq(deadlines.brand, visit.brand.id));
  for (;;) {
    const waiting = await db.select().from(deadlines).where(isWaiting).limit(200);
    if (waiting.length === 0) return;
    for (const { id, subjectId, dueAt } of waiting) {
      await db.transaction(async (tx) => {
        const claimed = await tx.delete(deadlines).where(eq(deadlines.id, id)).returning();
        if (claimed.length > 0) await deadline.meet(records, tx, { subjectId, dueAt, visit });
      });
    }
  }
}
