// A partner's webhook endpoint. It is connected only once somebody looks, so until then it costs nothing.
import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { Webhook } from 'standardwebhooks';
import type { ReceivedWebhook } from '#schemas/generated/api.ts';
import { addEndpoint, holdEndpoint, placeEvents, secretOf } from '#server/partners/index.ts';
import {
  brandOf,
  type Api,
  type Database,
  type EndpointState,
  type ServedBrand,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { recordsOf, type Records } from '../records.ts';

/** So that the first look is not at an empty page. */
const backlog = 50;
const patienceMs = 15_000;

export const receiverId = ({ id }: ServedBrand): string => `receiver-${id}`;

export function receiverSecret({ signIn }: Services, brand: ServedBrand): string {
  return secretOf(signIn(brand).keys, receiverId(brand));
}

export function deliveriesTo(db: Database, brand: ServedBrand): Records<ReceivedWebhook> {
  return recordsOf(db, receiverId(brand));
}

/** It sees what a key from POST /sandbox/keys does. */
export function connectReceiver(db: Database, { brand, now }: Visit): Promise<void> {
  const where = { endpointId: receiverId(brand), url: `/sandbox/endpoint/${brand.id}` };
  const who = { brand: brand.id, partner: 'sandbox', wholeBrand: true };
  return addEndpoint(db, { ...where, ...who, createdAt: now }, backlog);
}

/** Waits for whatever is due, so that whoever has just caused an event finds it. */
export async function settleReceiver(db: Database, { brand, now }: Visit): Promise<EndpointState> {
  await placeEvents(db);
  for (const deadline = Date.now() + patienceMs; ; await pause(100)) {
    const state = await db.transaction((tx) => holdEndpoint(tx, receiverId(brand)));
    const isPausing = state.nextTryAt !== null && state.nextTryAt > now;
    if (state.waiting === 0 || isPausing || Date.now() > deadline) return state;
  }
}

function isSigned(secret: string, body: string, headers: Record<string, string>): boolean {
  try {
    new Webhook(secret).verify(body, headers);
    return true;
  } catch {
    return false;
  }
}

/** In a scope of its own, because a signature is of the body as it was sent. */
export async function endpointRoute(scope: Api, services: Services): Promise<void> {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) =>
    done(null, body),
  );
  scope.post<{ Params: { brand: string }; Body: string | undefined }>(
    '/endpoint/:brand',
    async ({ params, headers: all, body = '', visit }, reply) => {
      const brand = brandOf(services, params);
      const names = ['webhook-id', 'webhook-timestamp', 'webhook-signature'];
      const headers = Object.fromEntries(names.map((name) => [name, String(all[name] ?? '')]));
      const verified = isSigned(receiverSecret(services, brand), body, headers);
      // The database can store no NUL, and no event has one.
      const delivery = { headers, body: body.replaceAll('\0', ''), verified };
      const receivedAt = visit.now.toISOString();
      await deliveriesTo(services.db, brand).put(randomUUID(), { ...delivery, receivedAt });
      return reply.code(verified ? 204 : 401).send();
    },
  );
}
