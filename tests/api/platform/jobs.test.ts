import { expect, onTestFinished, test, vi } from 'vitest';
import { defineJob } from '#server/platform/jobs/job.ts';
import { openJobQueue } from '#server/platform/jobs/queue.ts';
import { staffCases } from '../../support/staff-cases.ts';
import { startTestServer } from '../server.ts';

function gate() {
  let open!: () => void;
  return { opened: new Promise<void>((resolve) => (open = resolve)), open };
}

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

test('a job that fails in one process, and again in another while its batch ends, is not lost', async () => {
  const server = await startTestServer();
  const gates = { slow: gate(), second: gate() };
  let tries = 0;
  const job = defineJob<{ note: string }>('relay', async (_services, { note }) => {
    if (note === 'slow') return gates.slow.opened;
    tries += 1;
    if (tries === 2) await gates.second.opened;
    if (tries < 3) throw new Error('Not yet');
  });
  const open = () => openJobQueue(server.connection, [job]);
  const [first, second] = [await open(), await open()];
  onTestFinished(() => Promise.all([first.stop(), second.stop()]).then(() => server.close()));
  const states = async () =>
    (
      await server.connection.executeSql(
        `select state::text from pgboss.job where name = 'relay' order by 1`,
        [],
      )
    ).rows.map(({ state }: any) => state);
  const skipWaits = () =>
    server.connection.executeSql(`update pgboss.job set start_after = now()`, []);

  for (const note of ['slow', 'flaky']) await first.add(server.db, job, { note });
  await first.work(server.services, server.app.log);
  await expect.poll(states, { timeout: 5000 }).toEqual(['active', 'retry']);
  await second.work(server.services, server.app.log);
  await skipWaits();
  await expect.poll(() => tries, { timeout: 5000 }).toBe(2);
  gates.slow.open();
  await expect.poll(states, { timeout: 5000 }).toEqual(['active', 'completed']);
  gates.second.open();
  await expect.poll(() => skipWaits().then(() => tries), { timeout: 5000 }).toBe(3);
});

test('staff are told of a job that has run out of tries', async () => {
  const server = await startTestServer();
  const job = defineJob('doomed', () => Promise.reject(new Error('Never')));
  const queue = await openJobQueue(server.connection, [job]);
  onTestFinished(() => queue.stop().then(() => server.close()));
  await queue.add(server.db, job, {});
  await server.connection.executeSql(`update pgboss.job set retry_limit = 0`, []);
  await queue.work(server.services, server.app.log);
  await queue.finish();
  expect(await staffCases(server)).toEqual(['job-stuck']);
});

test('a batch is taken from a backlog without reading the rest of it', async () => {
  const server = await startTestServer();
  const job = defineJob('piled', async () => undefined);
  const queue = await openJobQueue(server.connection, [job]);
  onTestFinished(() => server.close());
  const executeSql = vi.spyOn(server.connection, 'executeSql');
  const pile = (count: number) =>
    server.connection.executeSql(`insert into pgboss.job (name)
      select 'piled' from generate_series(1, ${count}); analyze pgboss.job`);
  await pile(1);
  await queue.work(server.services, server.app.log);
  const asked = (words: string) =>
    executeSql.mock.calls.find(
      ([text, values]) => text.includes(words) && String(values).includes('piled'),
    );
  await vi.waitUntil(() => asked('SKIP LOCKED'), 20_000);
  await queue.stop();

  // Only now, or the worker might have cleared it.
  await pile(5000);
  for (const [text, values] of [asked('as ready')!, asked('SKIP LOCKED')!]) {
    const plan = await server.connection.executeSql(`explain analyze ${text}`, values);
    const counts = JSON.stringify(plan.rows).matchAll(/rows=([\d.]+) loops/g);
    expect(Math.max(...Array.from(counts, ([, rows]) => Number(rows)))).toBeOneOf([1, 20]);
  }
});
