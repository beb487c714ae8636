import { defineJob, type Database, type JobName, type Services } from '#server/platform/index.ts';
import { reviewAttempt } from './fulfil.ts';
import { findAttempt, unfinishedAttempts, updateAttempt } from './queries.ts';

export const watchSeconds = 600;

export const watchAttempt: JobName<{ reference: string }> = { name: 'watch-card-attempt' };

/** Has the open card pages of a proposal or policy closed, because what they would pay for has gone. */
export async function closeCardPages(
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
