// The sandbox's own memory, in a schema of its own. It is written outside the application's
// transactions, as an outside service's would be.
import { and, asc, eq, sql } from 'drizzle-orm';
import { bigserial, jsonb, pgSchema, text } from 'drizzle-orm/pg-core';
import type { Database } from '#server/platform/index.ts';

/** Things of one kind, by id. */
export interface Records<Data> {
  get(id: string): Promise<Data | undefined>;
  put(id: string, data: Data): Promise<void>;
  /** Oldest first. */
  list(): Promise<Data[]>;
}

export async function prepareRecords(db: Database): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('coverform sandbox'))`);
    await tx.execute(sql`create schema if not exists sandbox`);
    await tx.execute(sql`create table if not exists sandbox.records (
      kind text, id text, position bigserial, data jsonb not null, primary key (kind, id))`);
  });
}

const table = pgSchema('sandbox').table('records', {
  kind: text().notNull(),
  id: text().notNull(),
  position: bigserial({ mode: 'number' }),
  data: jsonb().notNull(),
});

export function recordsOf<Data>(db: Database, kind: string): Records<Data> {
  const ofKind = eq(table.kind, kind);
  const stored = { data: sql<{ value: Data }>`${table.data}` };

  return {
    async get(id) {
      const [row] = await db
        .select(stored)
        .from(table)
        .where(and(ofKind, eq(table.id, id)));
      return row?.data.value;
    },
    async put(id, value) {
      await db
        .insert(table)
        .values({ kind, id, data: { value } })
        .onConflictDoUpdate({ target: [table.kind, table.id], set: { data: { value } } });
    },
    async list() {
      const rows = await db.select(stored).from(table).where(ofKind).orderBy(asc(table.position));
      return rows.map(({ data }) => data.value);
    },
  };
}

/**
 * Does work on any records as one step, while nothing else under the same name runs in any
 * process. `work` must use only the handle it is given, and make no network call.
 */
export function atomically<Result>(
  db: Database,
  name: string,
  work: (tx: Database) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`sandbox ${name}`}))`);
    return work(tx);
  });
}
