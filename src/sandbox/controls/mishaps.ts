// What is to go wrong with the next payments on a card or a mandate.
import type { SandboxMishap } from '#schemas/generated/api.ts';
import type { Database } from '#server/platform/index.ts';
import { recordsOf, type Records } from '../records.ts';

const mishapsIn = (db: Database): Records<SandboxMishap[]> => recordsOf(db, 'mishap');

/** Replaces whatever was planned before. */
export function planMishaps(db: Database, methodId: string, plan: SandboxMishap[]): Promise<void> {
  return mishapsIn(db).put(methodId, plan);
}

export async function takeMishap(
  db: Database,
  methodId: string,
): Promise<SandboxMishap | undefined> {
  const [next, ...later] = (await mishapsIn(db).get(methodId)) ?? [];
  if (next) await planMishaps(db, methodId, later);
  return next;
}
