import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { contentHash } from '#config/hash.ts';
import { isDatabaseOutage } from '../db/outage.ts';
import type { IdentifiedRequest } from '../http/access.ts';
import { ApiProblem } from '../http/problem.ts';
import { clientNetwork } from '../limits/addresses.ts';
import type { Services } from '../services.ts';
import {
  abandonWrite,
  beginWrite,
  forgetWrite,
  keepReply,
  type KeyedWrite,
} from './keyed-writes.ts';

const validKey = /^[ -~]{1,255}$/;

/** One sender's key means nothing to another. */
function senderOf({ caller, partner, headers, ip }: IdentifiedRequest): unknown[] {
  if (partner) return [{ partner: partner.name }];
  return caller ? [caller.ownerId, caller.admin?.id] : [clientNetwork(ip), headers.authorization];
}

function keyedWriteOf(request: FastifyRequest & IdentifiedRequest): KeyedWrite | undefined {
  const { method, url, body, headers, visit } = request;
  const key = headers['idempotency-key'];
  if (key === undefined || method === 'GET' || method === 'HEAD') return undefined;
  if (typeof key !== 'string' || !validKey.test(key)) {
    const detail = 'An Idempotency-Key is 1 to 255 ASCII characters, such as a random UUID.';
    throw new ApiProblem(400, 'invalid-request', detail);
  }
  return {
    secret: JSON.stringify([visit.brand.id, ...senderOf(request), key]),
    fingerprint: contentHash([method, url, body]),
    ownerId: request.caller?.ownerId,
  };
}

/** Any write that carries an Idempotency-Key takes effect once, however often it is sent. */
export function honourIdempotencyKeys(api: FastifyInstance, { db }: Services): void {
  const atWork = new WeakMap<FastifyRequest, KeyedWrite>();
  const lostDatabase = new WeakSet<FastifyRequest>();

  function finish(write: KeyedWrite, reply: FastifyReply, payload: unknown): Promise<void> {
    const { statusCode: status, request } = reply;
    if (status === 500 || lostDatabase.has(request)) return abandonWrite(db, write);
    // Work that calls a provider stores its intent first, and a repeat carries on from there.
    if (status === 503 || status === 429) return forgetWrite(db, write);
    const mediaType = reply.getHeader('content-type')?.toString() ?? null;
    const body = typeof payload === 'string' ? payload : '';
    return keepReply(db, write, { status, mediaType, body });
  }

  api.addHook('preHandler', async (request, reply) => {
    const write = keyedWriteOf(request);
    if (!write) return undefined;
    const first = await beginWrite(db, write);
    if (!first) return void atWork.set(request, write);
    if (first.mediaType) reply.type(first.mediaType);
    reply.header('idempotent-replayed', 'true');
    return reply.code(first.status).send(first.body || undefined);
  });

  api.addHook('onError', async (request, _reply, error) => {
    if (isDatabaseOutage(error)) lostDatabase.add(request);
  });

  api.addHook('onSend', async (request, reply, payload) => {
    const write = atWork.get(request);
    if (!write) return;
    atWork.delete(request);
    // The sender is owed this reply, even if it cannot be kept for a repeat.
    await finish(write, reply, payload).catch((err: unknown) =>
      request.log.error({ err }, 'A reply could not be kept'),
    );
  });
}
