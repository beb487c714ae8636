import type { FastifyRequest } from 'fastify';
import { InvalidSignature, type RawWebhook } from '#providers/webhook.ts';
import { ApiProblem, noContent, type Api, type Services } from '#server/platform/index.ts';
import { recordClaim } from '#server/policies/index.ts';
import { reviseForClaim } from '#server/renewals/index.ts';
import { storeEvents } from './events.ts';

function verified<Event>(
  { body, headers }: FastifyRequest,
  provider: { readWebhook(webhook: RawWebhook): Event },
): Event {
  try {
    return provider.readWebhook({ body: Buffer.isBuffer(body) ? body : Buffer.alloc(0), headers });
  } catch (error) {
    if (!(error instanceof InvalidSignature)) throw error;
    throw new ApiProblem(400, 'invalid-signature', 'The signature is missing or wrong.');
  }
}

async function routes(api: Api, services: Services): Promise<void> {
  const { cards, claims, directDebit } = services.providers;
  const config = { access: 'anyone' } as const;
  const response = { 204: noContent };
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  api.post(
    '/stripe',
    { config, schema: { summary: "Stripe's signed events", response } },
    (request) => storeEvents(services, 'STRIPE', verified(request, cards)),
  );

  api.post(
    '/claims',
    { config, schema: { summary: "The claims service's signed reports", response } },
    async (request) => {
      const claim = verified(request, claims);
      const { now } = request.visit;
      await services.db.transaction(async (tx) =>
        reviseForClaim(services, tx, await recordClaim(tx, claim, now), now),
      );
    },
  );

  api.post(
    '/goCardless',
    { config, schema: { summary: "GoCardless's signed events", response } },
    (request) => storeEvents(services, 'GOCARDLESS', verified(request, directDebit)),
  );
}

export function webhookRoutes(api: Api, services: Services): void {
  api.register((scope: Api) => routes(scope, services), { prefix: '/webhooks' });
}
