import { expect, onTestFinished, test, vi } from 'vitest';
import { defineJob } from '#server/jobs/job.ts';
import { openJobQueue } from '#server/jobs/queue.ts';
import { startTestServer } from './server.ts';

test('a job runs only if its transaction commits, when it is due, and again after it fails', async () => {
  const server = await startTestServer();
  const runs: string[] = [];
  const job = defineJob<{ note: string }>('note', async (_services, { note }) => {
    runs.push(note);
    if (note === 'flaky' && runs.filter((run) => run === note).length === 1)
      throw new Error('Not yet');
  });
  const queue = await openJobQueue(server.connection, [job]);
  onTestFinished(() => queue.stop().then(() => server.close()));

  const abandoned = server.db.transaction(async (tx) => {
    await queue.add(tx, job, { note: 'abandoned' });
    tx.rollback();
  });
  await expect(abandoned).rejects.toThrow('Rollback');
  await server.db.transaction(async (tx) => {
    await queue.add(tx, job, { note: 'flaky' });
    await queue.add(tx, job, { note: 'steady' });
    await queue.add(tx, job, { note: 'later' }, 600);
  });
  await queue.work(server.services, server.app.log);
  await vi.waitFor(() => expect(runs.toSorted()).toEqual(['flaky', 'flaky', 'steady']), 20_000);
});
