// A payment event says only what to look at. The provider is then asked, so repeats and order do not matter.
import type { FastifyRequest } from 'fastify';
import type { CardEvent } from '#providers/cards/card-provider.ts';
import type { DebitEvent } from '#providers/direct-debit/direct-debit-provider.ts';
import { InvalidSignature, type RawWebhook } from '#providers/webhook.ts';
import { findAttempt } from '../checkout/attempts.ts';
import { reviewAttempt } from '../checkout/fulfil.ts';
import { recordClaim } from '../claims/service.ts';
import { noContent, type Api } from '../http/api.ts';
import { ApiProblem } from '../http/problem.ts';
import { reviewPayment, reviewRefund } from '../payments/collection.ts';
import { reviewMandate, reviewMandateRequest } from '../payments/mandates.ts';
import type { Services } from '../services.ts';

type Reviewers<Event extends { resource: string }> = Partial<
  Record<Event['resource'], (services: Services, id: string) => Promise<void>>
>;

const cardReviewers: Reviewers<CardEvent> = {
  async checkout(services, reference) {
    const attempt = await findAttempt(services.db, reference);
    if (attempt) await reviewAttempt(services, attempt);
  },
  payment: reviewPayment,
  refund: reviewRefund,
};

const debitReviewers: Reviewers<DebitEvent> = {
  request: reviewMandateRequest,
  mandate: reviewMandate,
  payment: reviewPayment,
  refund: reviewRefund,
};

function verified<Event>(
  { body, headers }: FastifyRequest,
  read: (webhook: RawWebhook) => Event,
): Event {
  try {
    return read({ body: Buffer.isBuffer(body) ? body : Buffer.alloc(0), headers });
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
    async (request, reply) => {
      const events = verified(request, (webhook) => cards.readWebhook(webhook));
      for (const { resource, id } of events) await cardReviewers[resource]?.(services, id);
      return reply.code(204).send();
    },
  );

  api.post(
    '/claims',
    { config, schema: { summary: "The claims service's signed reports", response } },
    async (request, reply) => {
      const claim = verified(request, (webhook) => claims.readWebhook(webhook));
      await services.db.transaction((tx) => recordClaim(services, tx, claim, request.visit.now));
      return reply.code(204).send();
    },
  );

  api.post(
    '/goCardless',
    { config, schema: { summary: "GoCardless's signed events", response } },
    async (request, reply) => {
      const events = verified(request, (webhook) => directDebit.readWebhook(webhook));
      for (const { resource, id } of events) await debitReviewers[resource]?.(services, id);
      return reply.code(204).send();
    },
  );
}

export function webhookRoutes(api: Api, services: Services): void {
  api.register((scope: Api) => routes(scope, services), { prefix: '/webhooks' });
}
