// An event says only what to look at. The provider is then asked, so repeats and order do not matter.
import type { PaymentSource } from '#domain/ledger/postings.ts';
import type { CardEvent } from '#providers/cards/card-provider.ts';
import type { DebitEvent } from '#providers/direct-debit/direct-debit-provider.ts';
import { reviewMandateRequest } from '#server/billing/index.ts';
import {
  findAttempt,
  reviewAttempt,
  reviewMandate,
  reviewPayment,
  reviewRefund,
} from '#server/money/index.ts';
import { defineDeadline, defineJob, type Services } from '#server/platform/index.ts';

type ProviderEvent = (CardEvent | DebitEvent) & { source?: PaymentSource };
type Reviewer = (services: Services, id: string, source?: PaymentSource) => Promise<void>;

const reviewers: Record<ProviderEvent['resource'], Reviewer> = {
  async checkout(services, reference) {
    const attempt = await findAttempt(services.db, reference);
    if (attempt) await reviewAttempt(services, attempt);
  },
  request: reviewMandateRequest,
  mandate: reviewMandate,
  payment: reviewPayment,
  refund: reviewRefund,
};

export const processEvent = defineJob<ProviderEvent>('provider-event', (services, event) =>
  reviewers[event.resource](services, event.id, event.source),
);

/** A provider waits only seconds for our answer, so its events are stored now and processed later. */
export function storeEvents(
  { db, jobs }: Services,
  source: PaymentSource,
  events: ProviderEvent[],
): Promise<void> {
  const distinct = new Map(events.map((event) => [`${event.resource} ${event.id}`, event]));
  return db.transaction(async (tx) => {
    for (const event of distinct.values()) await jobs.add(tx, processEvent, { ...event, source });
  });
}

/** A migration cannot add a job, so it sets one of these to have something read from its provider again. */
export const rereadDeadlines = (['payment', 'mandate'] as const).map((resource) =>
  defineDeadline(`reread-${resource}`, ({ jobs }, tx, { subjectId: id }) =>
    jobs.add(tx, processEvent, { resource, id }),
  ),
);
