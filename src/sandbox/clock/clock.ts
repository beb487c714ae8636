import type { Clock } from '#server/clock.ts';
import type { Database } from '#server/db/database.ts';
import { recordsOf } from '../records.ts';

export interface SandboxClock extends Clock {
  moveTo(instant: Date): Promise<void>;
}

/** Real time plus an offset that every process shares. It keeps running after it is moved. */
export function createSandboxClock(db: Database): SandboxClock {
  const records = recordsOf<number>(db, 'clock');
  return {
    now: async () => new Date(Date.now() + ((await records.get('offset')) ?? 0)),
    moveTo: (instant) => records.put('offset', instant.getTime() - Date.now()),
  };
}
