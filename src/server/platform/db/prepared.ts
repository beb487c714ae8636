import { kept } from '#foundation/memo.ts';
import type { Database } from './database.ts';

/**
 * For a query on a busy path, written with placeholders. Building and planning it cost more than
 * running it, so they are done once for each connection.
 */
export function prepared<Query>(
  name: string,
  build: (db: Database) => { prepare(name: string): Query },
): (db: Database) => Query {
  const bySession = new WeakMap<object, Query>();
  return (db) => kept(bySession, db._.session, () => build(db).prepare(name));
}
