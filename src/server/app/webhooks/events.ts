// An event says only what to look at. The provider is then asked, so repeats and order do not matter.
import type { CardEvent } from '#providers/cards/card-provider.ts';
import type { DebitEvent } from '#providers/direct-debit/direct-debit-provider.ts';
import { reviewPayment } from '#server/money/payments/collection.ts';
import { reviewMandate } from '#server/money/payments/mandate-status.ts';
import { reviewMandateRequest } from '#server/money/payments/mandates.ts';
import { reviewRefund } from '#server/money/payments/refunds.ts';
import { defineDeadline } from '#server/platform/deadlines/deadline.ts';
import { defineJob } from '#server/platform/jobs/job.ts';
import type { Services } from '#server/platform/services.ts';
import { findAttempt } from '#server/sales/checkout/attempts.ts';
import { reviewAttempt } from '#server/sales/checkout/fulfil.ts';

type ProviderEvent = CardEvent | DebitEvent;
type Reviewer = (services: Services, id: string) => Promise<void>;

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
  reviewers[event.resource](services, event.id),
);

/** A provider waits only seconds for our answer, so its events are stored now and processed later. */
export function storeEvents({ db, jobs }: Services, events: ProviderEvent[]): Promise<void> {
  const distinct = new Map(events.map((event) => [`${event.resource} ${event.id}`, event]));
  return db.transaction(async (tx) => {
    for (const event of distinct.values()) await jobs.add(tx, processEvent, event);
  });
}

/** A migration cannot add a job, so it sets one of these to have something read from its provider again. */
export const rereadDeadlines = (['payment', 'mandate'] as const).map((resource) =>
  defineDeadline(`reread-${resource}`, ({ jobs }, tx, { subjectId: id }) =>
    jobs.add(tx, processEvent, { resource, id }),
  ),
);
