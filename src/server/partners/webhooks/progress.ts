// What the process that holds an endpoint writes down. It can write nothing once its lease is gone.
import { randomUUID } from 'node:crypto';
import { and, eq, gt, inArray, isNull, lte, or, sql, type SQL } from 'drizzle-orm';
import {
  brandOf,
  closeWork,
  events,
  findOpenWork,
  openWork,
  type Database,
  type Services,
  type WorkKey,
} from '#server/platform/index.ts';
import { webhookEndpoints as endpoints, type Endpoint } from './tables.ts';

/** After each failure in a row. When these run out, staff are told and it is tried every hour. */
export const pauseSeconds = [5, 30, 120, 600, 1800];

// Longer than one delivery can take.
const leasedUntil = sql`now() + interval '30 seconds'`;

export const unheld = { lease: null, leasedUntil: null };

const healthy = { failures: 0, failingSince: null, lastFault: null, nextTryAt: null };

export function workFor({ endpointId }: Endpoint): WorkKey {
  return { kind: 'endpoint-down', subjectId: endpointId };
}

const isHeld = ({ endpointId, lease }: Endpoint): SQL | undefined =>
  and(eq(endpoints.endpointId, endpointId), eq(endpoints.lease, lease ?? ''));

/** Takes every endpoint that is behind the feed or failing, and is neither pausing nor held. */
export function leaseDue({ db, brands }: Services, now: Date): Promise<Endpoint[]> {
  const last = sql`(select max(position) from ${events} where brand = ${endpoints}.brand)`;
  const isDue = and(
    inArray(
      endpoints.brand,
      brands.all.map(({ id }) => id),
    ),
    or(sql`${endpoints.position} < ${last}`, gt(endpoints.failures, 0)),
    or(isNull(endpoints.nextTryAt), lte(endpoints.nextTryAt, now)),
    or(isNull(endpoints.leasedUntil), lte(endpoints.leasedUntil, sql`now()`)),
  );
  return db.update(endpoints).set({ lease: randomUUID(), leasedUntil }).where(isDue).returning();
}

export async function release(db: Database, endpoint: Endpoint): Promise<void> {
  await db.update(endpoints).set(unheld).where(isHeld(endpoint));
}

/** Gives the endpoint as it now is, unless it has been replayed, removed or taken over. */
export async function recordProgress(
  { db, clock }: Services,
  endpoint: Endpoint,
  position: number,
): Promise<Endpoint | undefined> {
  const move = async (tx: Database): Promise<Endpoint | undefined> => {
    const values = { position, leasedUntil, ...healthy };
    return (await tx.update(endpoints).set(values).where(isHeld(endpoint)).returning())[0];
  };
  if (endpoint.failures === 0) return move(db);
  const now = await clock.now();
  return db.transaction(async (tx) => {
    const moved = await move(tx);
    if (moved) await closeWork(tx, workFor(endpoint), now);
    return moved;
  });
}

export async function recordFailure(
  services: Services,
  endpoint: Endpoint,
  lastFault: string,
): Promise<void> {
  const now = await services.clock.now();
  const pause = pauseSeconds[endpoint.failures];
  const values = {
    lastFault,
    failures: endpoint.failures + 1,
    failingSince: endpoint.failingSince ?? now,
    nextTryAt: new Date(now.getTime() + (pause ?? 3600) * 1000),
  };
  await services.db.transaction(async (tx) => {
    const [held] = await tx.update(endpoints).set(values).where(isHeld(endpoint)).returning();
    if (!held || pause || (await findOpenWork(tx, workFor(held)))) return;
    await openWork(services, tx, { brand: brandOf(services, held), now }, workFor(held));
  });
}
