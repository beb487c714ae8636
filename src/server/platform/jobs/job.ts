import type { FastifyBaseLogger } from 'fastify';
import type { Database } from '../db/database.ts';
import type { Services } from '../services.ts';

/** A side effect that must happen in the end. It is retried, so it must be safe to run twice. */
export interface Job<Data extends object> {
  name: string;
  run(services: Services, data: Data, log: FastifyBaseLogger): Promise<void>;
}

export function defineJob<Data extends object>(name: string, run: Job<Data>['run']): Job<Data> {
  return { name, run };
}

/** Enough to add a job whose own work leads back to the code that adds it. */
export type JobName<Data extends object> = Pick<Job<Data>, 'name'> & Partial<Job<Data>>;

export interface Jobs {
  has(name: string): boolean;
  /** The job exists only if `tx` commits. Its delay is in real time, and an outage cuts it short. */
  add<Data extends object>(
    tx: Database,
    job: JobName<Data>,
    data: Data,
    delaySeconds?: number,
  ): Promise<void>;
  /** Waits until no job is running or ready for its first try. True if there was any. */
  finish(): Promise<boolean>;
}
