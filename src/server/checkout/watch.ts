import type { Database } from '../db/database.ts';
import { defineJob, type Job } from '../jobs/job.ts';
import type { Services } from '../services.ts';
import { findAttempt, unfinishedAttempts, updateAttempt } from './attempts.ts';
import { reviewAttempt } from './fulfil.ts';

export const watchSeconds = 600;

/** Follows an attempt to its end, in case no webhook comes and the browser never returns. */
export const watchAttempt: Job<{ reference: string }> = defineJob(
  'watch-card-attempt',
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

/** Has the open card pages of a proposal or policy closed, because what they would pay for has gone. */
export async function shelveAttempts(
  { jobs }: Services,
  tx: Database,
  subjectId: string,
): Promise<void> {
  for (const attempt of await unfinishedAttempts(tx, subjectId)) {
    if (attempt.status !== 'OPEN') continue;
    await updateAttempt(tx, attempt, { status: 'SHELVED' });
    await jobs.add(tx, watchAttempt, { reference: attempt.reference });
  }
}
