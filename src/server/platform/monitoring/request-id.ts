import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';

export const requestIdHeader = 'x-request-id';

/** A load balancer's id is kept, so that its log and ours can be joined. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers[requestIdHeader];
  return typeof given === 'string' && /^[\w-]{1,64}$/.test(given) ? given : randomUUID();
}

export function sendRequestIds(app: FastifyInstance): void {
  // On the raw reply, because the sign-in provider writes its own.
  app.addHook('onRequest', async ({ id }, reply) => void reply.raw.setHeader(requestIdHeader, id));
}
