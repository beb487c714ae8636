import type { Database, JobName, Services } from '#server/platform/index.ts';
import { unfinishedAttempts, updateAttempt } from './queries.ts';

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
