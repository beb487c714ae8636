import { hash, timingSafeEqual } from 'node:crypto';
import { sql } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { bearerToken } from '../http/access.ts';
import { ApiProblem, notFound } from '../http/problem.ts';
import type { Services } from '../services.ts';
import { keepMetrics, processRegistry } from './metrics.ts';

export interface MonitoringOptions {
  /** Without one, metrics are open in the sandbox and absent when live. */
  metricsToken?: string;
  /** Aborted once the process has been told to stop. */
  stopping: AbortSignal;
}

// Probes come every few seconds, and would drown the log.
const quietly = { logLevel: 'warn' } as const;

const digestOf = (text: string): Buffer => hash('sha256', text, 'buffer');

export function monitoringRoutes(
  app: FastifyInstance,
  services: Services,
  { metricsToken, stopping }: MonitoringOptions,
): void {
  const readMetrics = keepMetrics(app, services);

  app.get('/healthz', quietly, async (_request, reply) => {
    reply.header('cache-control', 'no-store');
    if (stopping.aborted) return reply.code(503).send({ status: 'stopping' });
    await services.db.execute(sql`select 1`);
    return { status: 'ok' };
  });

  app.get('/metrics', quietly, async (request, reply) => {
    if (!metricsToken && services.mode === 'live') throw notFound('route');
    const given = digestOf(bearerToken(request) ?? '');
    if (metricsToken && !timingSafeEqual(given, digestOf(metricsToken))) {
      throw new ApiProblem(401, 'unauthorized', 'The bearer token is not the one for metrics.');
    }
    reply.type(processRegistry.contentType).header('cache-control', 'no-store');
    return readMetrics();
  });
}
