import { defineJob } from '#server/platform/index.ts';
import { reviewAttempt } from './fulfil.ts';
import { findAttempt } from './queries.ts';
import { watchAttempt, watchSeconds } from './watch.ts';

/** Follows an attempt to its end, in case no webhook comes and the browser never returns. */
export const watchAttemptJob = defineJob<{ reference: string }>(
  watchAttempt.name,
  async (services, data) => {
    const attempt = await findAttempt(services.db, data.reference);
    if (!attempt) return;
    // One by phone is over in seconds, so it is still open only if its server died.
    const isAbandoned = attempt.request.byPhone && attempt.status === 'OPEN';
    const checkout = await reviewAttempt(
      services,
      isAbandoned ? { ...attempt, status: 'SHELVED' } : attempt,
    );
    if (checkout?.status === 'open')
      await services.jobs.add(services.db, watchAttempt, data, watchSeconds);
  },
);
