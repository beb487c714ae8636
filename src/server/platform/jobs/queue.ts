import { setTimeout as sleep } from 'node:timers/promises';
import { sql, type SQLChunk } from 'drizzle-orm';
import type { FastifyBaseLogger } from 'fastify';
import PgBoss from 'pg-boss';
import { onceForEach } from '#foundation/memo.ts';
import type { Connection, Database } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import type { Services } from '../services.ts';
import type { Job, Jobs } from './job.ts';
import { startWorker, type Worker } from './worker.ts';

export interface JobQueue extends Jobs {
  work(services: Services, log: FastifyBaseLogger): Promise<void>;
  /** Runs a task now and then every minute, in one of the processes that ask for it. */
  everyMinute(name: string, task: (signal: AbortSignal) => Promise<void>): Promise<void>;
  stop(): Promise<void>;
}

// Doubling from two seconds, sixteen retries span more than a day.
const retries = { retryLimit: 16, retryDelay: 2, retryBackoff: true, expireInSeconds: 120 };

const anyBusy = `select 1 from pgboss.job where name = any($1)
  and (state = 'active' or (state = 'created' and start_after <= now())) limit 1`;

// pg-boss has no index in the order that it takes jobs, so it would sort a whole backlog for each batch.
// "If not exists" alone would lock the table at every start.
const indexInOrder = `do $$ begin if to_regclass('pgboss.job_in_order') is null then
  perform pg_advisory_xact_lock(hashtext('job_in_order'));
  create index if not exists job_in_order on pgboss.job (name, priority desc, created_on, id)
    where state < 'active';
end if; end $$`;

/** pg-boss's insert, which takes longer to plan than to run. Its placeholders are named from 0. */
const insertOf = onceForEach((text: string) =>
  prepared((db) => {
    // Drizzle numbers parameters as it meets them. One that is used again must keep its number,
    // because PostgreSQL gives each a single type.
    const met: string[] = [];
    const parameter = (number: string): SQLChunk => {
      if (met.includes(number)) return sql.raw(`$${met.indexOf(number) + 1}`);
      met.push(number);
      return sql.placeholder(String(Number(number) - 1));
    };
    const pieces = text
      .split(/\$(\d+)/)
      .map((piece, at) => (at % 2 ? parameter(piece) : sql.raw(piece)));
    const added = db.$with('added', { id: sql`id`.as('id') }).as(sql.join(pieces));
    return db.with(added).select().from(added);
  }),
);

/** Lets pg-boss add a job inside one of our transactions. */
function through(tx: Database): PgBoss.Db {
  return {
    async executeSql(text, values: unknown[]) {
      const named = Object.fromEntries(values.map((value, at) => [at, value ?? null]));
      return { rows: await insertOf(text)(tx, named) };
    },
  };
}

export async function openJobQueue(
  connection: Connection,
  jobs: readonly Job<object>[],
  schedule = false,
): Promise<JobQueue> {
  const stopping = new AbortController();
  let worker: Worker | undefined;
  const boss = new PgBoss({ db: connection, schedule, maintenanceIntervalSeconds: 30 });
  let logger: FastifyBaseLogger | undefined;
  boss.on('error', (err) => logger?.error({ err }, 'The job queue failed'));
  await boss.start();
  await connection.executeSql(indexInOrder);
  for (const { name } of jobs) await boss.createQueue(name);

  return {
    has: (wanted) => jobs.some(({ name }) => name === wanted),
    async add(tx, { name }, data, delaySeconds) {
      const options = { ...retries, db: through(tx), startAfter: delaySeconds };
      if (!(await boss.send(name, data, options)))
        throw new Error(`The job ${name} is not registered.`);
    },
    async work(services, log) {
      logger = log;
      worker = startWorker({ boss, connection, services, log }, jobs);
    },
    async finish() {
      for (let wasBusy = false; ; wasBusy = true) {
        const { rows } = await connection.executeSql(anyBusy, [jobs.map(({ name }) => name)]);
        if (rows.length === 0 || stopping.signal.aborted) return wasBusy;
        worker?.hurry();
        await sleep(15);
      }
    },
    async everyMinute(name, task) {
      // A short queue holds one waiting job, so a long run builds up no backlog.
      await boss.createQueue(name, { name, policy: 'short', retryLimit: 0, expireInSeconds: 3600 });
      await boss.schedule(name, '* * * * *');
      await boss.send(name, {});
      await boss.work(name, () =>
        task(stopping.signal).catch((err: unknown) =>
          logger?.error({ err, job: name }, 'A run failed'),
        ),
      );
    },
    async stop() {
      stopping.abort();
      await Promise.all([worker?.stop(), boss.stop({ timeout: 5000 })]);
    },
  };
}
