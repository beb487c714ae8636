// Pushes the feed to each endpoint, in order. It runs beside the job queue and not in it, so that an
// endpoint that is slow or dead holds up nothing but itself.
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import { brandOf, isDatabaseOutage, type Services } from '#server/platform/index.ts';
import { eventsAfter } from '../events/feed.ts';
import { lastPosition, placeEvents } from '../events/positions.ts';
import { leaseDue, recordFailure, recordProgress, release } from './progress.ts';
import { secretOf, send } from './send.ts';
import { webhookEndpoints, type Endpoint } from './tables.ts';

const pollMs = 500;
const pageSize = 100;

interface Surroundings {
  /** The address at which this process can reach itself. */
  loopback: string;
  log: FastifyBaseLogger;
}

/** Until it has had everything, fails, or is no longer ours. */
async function catchUp(
  services: Services,
  { loopback, log }: Surroundings,
  leased: Endpoint,
  stopping: AbortSignal,
): Promise<void> {
  const { db, signIn } = services;
  const { endpointId, brand } = leased;
  const url = new URL(leased.url, loopback);
  const secret = secretOf(signIn(brandOf(services, leased)).keys, endpointId);
  for (let endpoint = leased; ;) {
    const last = await lastPosition(db, brand);
    const page = await eventsAfter(db, endpoint, endpoint.position, pageSize);
    if (page.length === 0) {
      // The rest are other people's, and need not be read again.
      await recordProgress(services, endpoint, Math.max(last, endpoint.position));
      return;
    }
    for (const { position, event } of page) {
      const fault = await send(url, secret, event, stopping);
      if (fault && stopping.aborted) return;
      if (fault) {
        log.warn({ endpointId, eventId: event.id, fault }, 'A webhook will be tried again');
        return recordFailure(services, endpoint, fault);
      }
      const moved = await recordProgress(services, endpoint, position);
      if (!moved) return;
      endpoint = moved;
    }
  }
}

/** Any number of processes may do this at once. Gives the way to stop. */
export function startWebhooks(services: Services, surroundings: Surroundings): () => Promise<void> {
  const { db, clock } = services;
  const stopping = new AbortController();
  const { signal } = stopping;
  setMaxListeners(0, signal);
  const running = new Set<Promise<void>>();

  function report(err: unknown): void {
    // The job queue reports an outage, once.
    if (!isDatabaseOutage(err)) surroundings.log.error({ err }, 'Webhooks could not be sent');
  }

  async function poll(): Promise<void> {
    // Even with no endpoint, so that the first reader of the feed finds no backlog to place.
    await placeEvents(db);
    if ((await db.$count(webhookEndpoints)) === 0) return;
    for (const endpoint of await leaseDue(services, await clock.now())) {
      const run: Promise<void> = catchUp(services, surroundings, endpoint, signal)
        .then(() => release(db, endpoint))
        .catch(report)
        .finally(() => running.delete(run));
      running.add(run);
    }
  }

  async function work(): Promise<void> {
    while (await sleep(pollMs, true, { signal }).catch(() => false)) await poll().catch(report);
    await Promise.all(running);
  }

  const working = work();
  return async () => {
    stopping.abort();
    // The database may have gone. A lease that is not given back runs out.
    await Promise.race([working, sleep(2000, undefined, { ref: false })]);
  };
}
