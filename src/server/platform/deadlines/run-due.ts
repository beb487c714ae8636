import { and, eq, lte, min } from 'drizzle-orm';
import type { FastifyBaseLogger } from 'fastify';
import type { Database } from '../db/database.ts';
import { placeholder, prepared } from '../db/prepared.ts';
import { visitAt } from '../http/visit.ts';
import type { Services } from '../services.ts';
import type { Deadline } from './deadline.ts';
import { deadlines, type DeadlineRow } from './tables.ts';

const batchSize = 200;
const pauseAfterFailureMs = 5 * 60_000;

export interface RunOptions {
  log: FastifyBaseLogger;
  /** Ends the run after the deadlines in hand. */
  signal?: AbortSignal;
  kinds: readonly Deadline[];
}

/** One instant at a time, because meeting a deadline may set another that precedes the rest. */
function oldestBatch(db: Database, now: Date): Promise<DeadlineRow[]> {
  const { id, runAt } = deadlines;
  // Asked for one instant in order of id, PostgreSQL may walk through every later deadline too.
  const isOldest = lte(runAt, db.select({ at: min(runAt) }).from(deadlines));
  return db
    .select()
    .from(deadlines)
    .where(and(isOldest, lte(runAt, now)))
    .orderBy(runAt, id)
    .limit(batchSize);
}

const claim = prepared((db) => {
  const { id, runAt } = deadlines;
  return db
    .delete(deadlines)
    .where(and(eq(id, placeholder('id', id)), eq(runAt, placeholder('runAt', runAt))))
    .returning({ id });
});

async function meet(
  services: Services,
  row: DeadlineRow,
  now: Date,
  kinds: readonly Deadline[],
): Promise<void> {
  const deadline = kinds.find(({ kind }) => kind === row.kind);
  if (!deadline) throw new Error(`The deadline ${row.kind} is not registered.`);
  const brand = services.brands.all.find(({ id }) => id === row.brand);
  if (!brand) throw new Error(`The brand ${row.brand} is no longer in the configuration.`);
  await services.db.transaction(async (tx) => {
    // Another process that holds the row is waited for, which keeps the order. If that one dies,
    // its transaction is undone and the row is ours.
    if ((await claim(tx, row)).length === 0) return;
    const { subjectId, dueAt } = row;
    await deadline.meet(services, tx, { subjectId, dueAt, visit: visitAt(brand, now) });
  });
}

/** Cut wherever the kind changes, because one kind's work may depend on another's being done. */
function stretchesOf(rows: DeadlineRow[]): DeadlineRow[][] {
  const starts = rows.flatMap(({ kind }, at) => (kind === rows[at - 1]?.kind ? [] : at));
  return starts.map((start, at) => rows.slice(start, starts[at + 1]));
}

/** Meets every deadline up to `now`, oldest first. Any number of processes may run it at once. */
export async function runDue(
  services: Services,
  now: Date,
  { log, signal, kinds }: RunOptions,
): Promise<void> {
  const { db } = services;
  async function meetInTurn(waiting: Iterable<DeadlineRow>): Promise<void> {
    for (const row of waiting) {
      if (signal?.aborted) return;
      try {
        await meet(services, row, now, kinds);
      } catch (err) {
        const { kind, subjectId } = row;
        log.error({ err, kind, subjectId }, 'A deadline failed, and will be tried again');
        const runAt = new Date(now.getTime() + pauseAfterFailureMs);
        await db.update(deadlines).set({ runAt }).where(eq(deadlines.id, row.id));
      }
    }
  }

  for (let rows = await oldestBatch(db, now); rows.length > 0; rows = await oldestBatch(db, now)) {
    for (const stretch of stretchesOf(rows)) {
      const length = kinds.find(({ kind }) => kind === stretch[0]?.kind)?.atOnce ?? 1;
      // They share one iterator, so each row is taken once.
      const waiting = stretch.values();
      await Promise.all(Array.from({ length }, () => meetInTurn(waiting)));
      if (signal?.aborted) return;
    }
  }
}
