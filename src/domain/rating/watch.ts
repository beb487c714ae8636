import type { Evaluation, Observer } from '#renderer/engine/index.ts';

export type TableRows = Parameters<Observer['read']>[0];

/** What happened while something was worked out. */
export interface Watched<Result> {
  result: Result;
  reads: TableRows[];
  /** A condition on something with no value just fails, so the result may look sound and not be. */
  fault?: 'noRow' | 'dividedByNought';
}

/** Facts are worked out afresh, since one that is remembered would not say what it read. */
export function watch<Result>(
  evaluation: Evaluation,
  work: (watched: Evaluation) => Result,
): Watched<Result> {
  const seen: Omit<Watched<Result>, 'result'> = { reads: [] };
  const observer = {
    read: (rows: TableRows): void => void seen.reads.push(rows),
    noRow: (): void => void (seen.fault ??= 'noRow'),
    dividedByNought: (): void => void (seen.fault = 'dividedByNought'),
  };
  const result = work({ ...evaluation, facts: new Map(), observer });
  return { result, reads: seen.reads, fault: seen.fault };
}
