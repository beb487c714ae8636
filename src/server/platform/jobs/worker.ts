// Takes jobs from pg-boss and settles each one by itself. Its own workers complete a whole batch at
// the end, even a job that has failed and is by then running in another process, which loses it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import type PgBoss from 'pg-boss';
import { isList, valueAt } from '#foundation/data.ts';
import type { Connection } from '../db/database.ts';
import { isDatabaseOutage } from '../db/outage.ts';
import type { Services } from '../services.ts';
import { openWork } from '../work/items.ts';
import { tellStaffJob } from '../work/tell-staff.ts';
import type { Job } from './job.ts';

export interface Worker {
  /** Looks for jobs now, and not at the next poll. */
  hurry(): void;
  /** Gives running jobs a moment to finish, and hands back those that do not. */
  stop(): Promise<void>;
}

interface WorkerOptions {
  boss: PgBoss;
  connection: Connection;
  services: Services;
  log: FastifyBaseLogger;
}

const mostOfAKind = 20;
const pollMs = 500;
const graceMs = 5000;

// It reads one job of each kind, however many are waiting.
const survey = `select pg_postmaster_start_time()::text as started, array(select kind from unnest($1::text[]) kind
  where (select min(start_after) from pgboss.job where name = kind and state < 'active') < now()) as ready`;

const bringForward = `update pgboss.job set start_after = now()
  where name = any($1) and state < 'active' and start_after > now() and created_on < now() - $2::interval`;

export function startWorker(
  { boss, connection, services, log }: WorkerOptions,
  jobs: readonly Job<object>[],
): Worker {
  const names = jobs.map(({ name }) => name);
  const running = new Map<Promise<void>, { name: string; id: string }>();
  let isStopping = false;
  let alarm = new AbortController();
  /** When the database started, or null after it could not be reached. */
  let lastSeen: unknown;

  /** A job left active would wait minutes to expire, so an outage is sat out. */
  async function settle(record: () => Promise<unknown>): Promise<void> {
    try {
      await record();
    } catch (error) {
      if (isStopping || !isDatabaseOutage(error)) throw error;
      await sleep(pollMs);
      await settle(record);
    }
  }

  async function giveToStaff({ id, name, data }: PgBoss.Job): Promise<void> {
    const now = await services.clock.now();
    const userId = valueAt(data, ['userId']);
    const about = {
      jobs: [{ name, data }],
      customerId: typeof userId === 'string' ? userId : null,
    };
    await services.db.transaction((tx) =>
      openWork(services, tx, { now }, { kind: 'job-stuck', subjectId: id, ...about }),
    );
  }

  async function attempt(job: Job<object>, taken: PgBoss.JobWithMetadata): Promise<void> {
    const { name } = job;
    const { id, data, retryCount, retryLimit } = taken;
    try {
      await job.run(services, data, log);
    } catch (err) {
      const isLast = retryCount >= retryLimit;
      log.warn({ err, job: name }, `A job failed${isLast ? '' : ', and will be tried again'}`);
      if (isLast && name !== tellStaffJob.name) await settle(() => giveToStaff(taken));
      return settle(() => boss.fail(name, id));
    }
    return settle(() => boss.complete(name, id));
  }

  async function take(job: Job<object>): Promise<void> {
    const { name } = job;
    const batchSize = mostOfAKind - [...running.values()].filter((one) => one.name === name).length;
    if (batchSize === 0) return;
    const batch = await boss.fetch<object>(name, { batchSize, includeMetadata: true });
    for (const taken of batch) {
      const run: Promise<void> = attempt(job, taken)
        .catch((err: unknown) => log.error({ err, job: name }, 'The job queue failed'))
        .finally(() => {
          running.delete(run);
          if (batch.length === batchSize) alarm.abort();
        });
      running.set(run, { name, id: taken.id });
    }
  }

  /** While we were away no webhook could be stored, so the jobs that stand in for them must not wait. */
  async function catchUp(started: unknown): Promise<void> {
    if (started === lastSeen) return;
    // At start-up, a new job may belong to a request that another process is still serving.
    const leastAge = lastSeen === undefined ? '1 minute' : '0';
    await connection.executeSql(bringForward, [names, leastAge]);
    lastSeen = started;
  }

  async function poll(): Promise<void> {
    const [row] = (await connection.executeSql(survey, [names])).rows;
    await catchUp(valueAt(row, ['started']));
    const ready = valueAt(row, ['ready']);
    for (const job of jobs) if (isList(ready) && ready.includes(job.name)) await take(job);
  }

  async function work(): Promise<void> {
    while (!isStopping) {
      alarm = new AbortController();
      await poll().catch((err: unknown) => {
        if (lastSeen !== null) log.error({ err }, 'The job queue failed');
        lastSeen = null;
      });
      await sleep(pollMs, undefined, { signal: alarm.signal }).catch(() => undefined);
    }
  }

  const working = work();
  return {
    hurry: () => alarm.abort(),
    async stop() {
      isStopping = true;
      alarm.abort();
      const finished = working.then(() => Promise.all(running.keys()));
      await Promise.race([finished, sleep(graceMs, undefined, { ref: false })]);
      await Promise.allSettled([...running.values()].map(({ name, id }) => boss.fail(name, id)));
    },
  };
}
