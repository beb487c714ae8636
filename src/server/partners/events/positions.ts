// Transactions commit in any order, so a number drawn when an event is written could appear behind a
// reader's cursor. An event is therefore given its position afterwards, when it can already be seen.
import { and, eq, isNotNull, max, sql } from 'drizzle-orm';
import { listAt } from '#providers/read-reply.ts';
import { events, type Database } from '#server/platform/index.ts';

const batchSize = 2000;

// An erasure may hold some of them. Waiting for it could deadlock, and they are going anyway.
const placeBatch = sql`with waiting as (
    select event_id from events where position is null
    order by number limit ${batchSize} for update skip locked
  ), placed as (select event_id, nextval('event_positions') as position from waiting)
  update events set position = placed.position from placed
  where events.event_id = placed.event_id returning 1`;

const anyWaiting = sql`select 1 from events where position is null limit 1`;

/** Puts every event that has committed into the feed. No writer takes this lock. */
export async function placeEvents(db: Database): Promise<void> {
  let mayBeMore = listAt(await db.execute(anyWaiting), 'rows').length > 0;
  while (mayBeMore) {
    mayBeMore = await db.transaction(async (tx) => {
      await tx.execute(sql`select pg_advisory_xact_lock(hashtext('coverform events'))`);
      return listAt(await tx.execute(placeBatch), 'rows').length === batchSize;
    });
  }
}

export async function lastPosition(db: Database, brand: string): Promise<number> {
  const [last] = await db
    .select({ position: max(events.position) })
    .from(events)
    .where(and(eq(events.brand, brand), isNotNull(events.position)));
  return last?.position ?? 0;
}

export async function positionOf(
  db: Database,
  brand: string,
  eventId: string,
): Promise<number | undefined> {
  const [event] = await db
    .select({ position: events.position })
    .from(events)
    .where(and(eq(events.brand, brand), eq(events.eventId, eventId)));
  return event?.position ?? undefined;
}
