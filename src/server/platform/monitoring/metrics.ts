import { lte, sql } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { ProviderUnavailable } from '#providers/provider-unavailable.ts';
import { listAt, textAt } from '#providers/read-reply.ts';
import { deadlines } from '../deadlines/tables.ts';
import type { Services } from '../services.ts';

export const processRegistry = new Registry();
collectDefaultMetrics({ register: processRegistry });

const unfinishedJobs = sql`select name, state, count(*) from pgboss.job
  where state in ('created', 'retry', 'active', 'failed') group by name, state`;

/** Labels are patterns and names of ours, so they hold nothing personal and are few. */
function measureRequests(app: FastifyInstance, registers: Registry[]): void {
  const durations = new Histogram({
    name: 'coverform_http_request_duration_seconds',
    help: 'Time taken to answer a request',
    labelNames: ['method', 'route', 'status'],
    registers,
  });
  const failures = new Counter({
    name: 'coverform_provider_failures_total',
    help: 'Requests that failed for want of an outside service',
    labelNames: ['provider'],
    registers,
  });
  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    const route = routeOptions.url ?? 'other';
    durations.observe({ method, route, status: statusCode }, elapsedTime / 1000);
  });
  app.addHook('onError', async (_request, _reply, error) => {
    if (error instanceof ProviderUnavailable) failures.inc({ provider: error.provider });
  });
}

/** Gives a way to bring the gauges up to date. They are the same in every process. */
function measureBacklog({ db, clock }: Services, registers: Registry[]): () => Promise<void> {
  const up = new Gauge({
    name: 'coverform_database_up',
    help: '1 when the database answers',
    registers,
  });
  const jobs = new Gauge({
    name: 'coverform_jobs',
    help: 'Jobs that are waiting, running or given up',
    labelNames: ['job', 'state'],
    registers,
  });
  const due = new Gauge({
    name: 'coverform_deadlines_due',
    help: 'Deadlines that have fallen due and are not yet met',
    registers,
  });
  return async () => {
    try {
      due.set(await db.$count(deadlines, lte(deadlines.dueAt, await clock.now())));
      const rows = listAt(await db.execute(unfinishedJobs), 'rows');
      jobs.reset();
      for (const row of rows) {
        const labels = { job: textAt(row, 'name'), state: textAt(row, 'state') };
        jobs.set(labels, Number(textAt(row, 'count')));
      }
      up.set(1);
    } catch {
      up.set(0);
    }
  };
}

/** Gives a way to read them all, as text. */
export function keepMetrics(app: FastifyInstance, services: Services): () => Promise<string> {
  const registry = new Registry();
  measureRequests(app, [registry]);
  const refresh = measureBacklog(services, [registry]);
  return async () => {
    await refresh();
    return Registry.merge([registry, processRegistry]).metrics();
  };
}
