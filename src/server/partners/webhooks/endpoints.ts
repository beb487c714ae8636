// What the operator and the desk do with an endpoint. Whatever moves its position ends any lease.
import { and, eq, gte, min } from 'drizzle-orm';
import {
  closeWork,
  events,
  found,
  type Database,
  type EndpointControls,
  type EndpointState,
} from '#server/platform/index.ts';
import { eventsAfter, visibleAfter } from '../events/feed.ts';
import { lastPosition, placeEvents, positionOf } from '../events/positions.ts';
import { unheld, workFor } from './progress.ts';
import { webhookEndpoints as endpoints, type Endpoint } from './tables.ts';

type NewEndpoint = Pick<
  Endpoint,
  'endpointId' | 'brand' | 'partner' | 'wholeBrand' | 'url' | 'createdAt'
>;

/** It is sent what happens from now on, after the brand's last `backlog` events. */
export async function addEndpoint(db: Database, endpoint: NewEndpoint, backlog = 0): Promise<void> {
  await placeEvents(db);
  const position = Math.max(0, (await lastPosition(db, endpoint.brand)) - backlog);
  await db
    .insert(endpoints)
    .values({ ...endpoint, position })
    .onConflictDoNothing();
}

export function endpointsOf(db: Database, brand: string): Promise<Endpoint[]> {
  return db.select().from(endpoints).where(eq(endpoints.brand, brand)).orderBy(endpoints.createdAt);
}

export async function lockEndpoint(tx: Database, id: string): Promise<Endpoint | undefined> {
  return (await tx.select().from(endpoints).where(eq(endpoints.endpointId, id)).for('update'))[0];
}

export async function removeEndpoint(tx: Database, endpoint: Endpoint, now: Date): Promise<void> {
  await tx.delete(endpoints).where(eq(endpoints.endpointId, endpoint.endpointId));
  await closeWork(tx, workFor(endpoint), now);
}

export async function stateOf(db: Database, endpoint: Endpoint): Promise<EndpointState> {
  const { partner, url, position, failingSince, lastFault, nextTryAt } = endpoint;
  const [next] = await eventsAfter(db, endpoint, position, 1);
  const waiting = await db.$count(events, visibleAfter(endpoint, position));
  // A query may hold a token.
  const address = url.replace(/[?#].*/, '');
  return { partner, address, waiting, next: next?.event, failingSince, lastFault, nextTryAt };
}

async function tryNow(tx: Database, { endpointId }: Endpoint, position?: number): Promise<void> {
  const move = position === undefined ? {} : { position, ...unheld };
  await tx
    .update(endpoints)
    .set({ nextTryAt: null, ...move })
    .where(eq(endpoints.endpointId, endpointId));
}

async function firstSince(db: Database, brand: string, since: Date): Promise<number | undefined> {
  const [first] = await db
    .select({ position: min(events.position) })
    .from(events)
    .where(and(eq(events.brand, brand), gte(events.at, since)));
  return first?.position ?? undefined;
}

/** From an event's id or an instant. It only goes back, so it loses nothing. False if there is no such event. */
export async function replay(
  tx: Database,
  endpoint: Endpoint,
  from: string | Date,
): Promise<boolean> {
  const { brand, position } = endpoint;
  const first = await (from instanceof Date
    ? firstSince(tx, brand, from)
    : positionOf(tx, brand, from));
  await tryNow(tx, endpoint, first && Math.min(position, first - 1));
  return first !== undefined;
}

/** Passes over the event that is next, for an endpoint that will never take it. False if it is not next. */
export async function skip(tx: Database, endpoint: Endpoint, eventId: string): Promise<boolean> {
  const [next] = await eventsAfter(tx, endpoint, endpoint.position, 1);
  if (next?.event.id !== eventId) return false;
  await tryNow(tx, endpoint, next.position);
  return true;
}

export async function holdEndpoint(tx: Database, id: string): Promise<EndpointControls> {
  const endpoint = found(await lockEndpoint(tx, id), 'endpoint');
  return {
    ...(await stateOf(tx, endpoint)),
    retry: () => tryNow(tx, endpoint),
    replay: (since) => replay(tx, endpoint, since),
  };
}
