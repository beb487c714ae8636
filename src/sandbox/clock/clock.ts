import type { Clock, Database } from '#server/platform/index.ts';
import { recordsOf } from '../records.ts';

export interface SandboxClock extends Clock {
  moveTo(instant: Date): Promise<void>;
  /** Runs one piece of work at a time, or the slower of two moves would turn the clock back. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result>;
  /**
   * Turns this process's clock back while `work` runs, and lets `work` move it. Nothing is stored,
   * so other processes keep the present, and so does this one if it is stopped halfway.
   */
  flashBack<Result>(to: Date, work: () => Promise<Result>): Promise<Result>;
  /** During a flashback, what to wait on to be back in the present. */
  present(): Promise<unknown> | undefined;
}

const offsetOf = (instant: Date): number => instant.getTime() - Date.now();

/** Real time plus an offset that every process shares. It keeps running after it is moved. */
export function createSandboxClock(db: Database): SandboxClock {
  const records = recordsOf<number>(db, 'clock');
  let lastTurn: Promise<unknown> = Promise.resolve();
  let past: { offset: number; over?: Promise<unknown> } | undefined;
  return {
    now: async () => new Date(Date.now() + (past?.offset ?? (await records.get('offset')) ?? 0)),
    async moveTo(instant) {
      if (past) past.offset = offsetOf(instant);
      else await records.put('offset', offsetOf(instant));
    },
    inTurn(work) {
      const turn = lastTurn.then(work);
      lastTurn = turn.catch(() => undefined);
      return turn;
    },
    flashBack(to, work) {
      past = { offset: offsetOf(to) };
      const result = work().finally(() => (past = undefined));
      past.over = result.catch(() => undefined);
      return result;
    },
    present: () => past?.over,
  };
}
