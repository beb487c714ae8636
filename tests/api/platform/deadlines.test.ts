import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { defineDeadline, setDeadline } from '#server/platform/deadlines/deadline.ts';
import { runDue } from '#server/platform/deadlines/run-due.ts';
import { deadlines } from '#server/platform/deadlines/tables.ts';
import { openJobQueue } from '#server/platform/jobs/queue.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

const day = (number: number) => new Date(Date.UTC(2027, 0, number));
const set = (db, kind: string, subjectId: string, dueAt: Date) =>
  setDeadline(db, { kind }, { brand: 'halden', subjectId, dueAt });

test('after downtime, deadlines are met once and in order, with those that they set', async () => {
  const met: string[] = [];
  const note = defineDeadline('note', async (_services, tx, { subjectId, dueAt }) => {
    met.push(`${subjectId} ${dueAt.getUTCDate()}`);
    if (subjectId === 'weekly') await set(tx, 'note', subjectId, day(dueAt.getUTCDate() + 7));
  });
  await set(server.db, 'note', 'once', day(10));
  await set(server.db, 'note', 'weekly', day(1));
  const run = () => runDue(server.services, day(20), { log: server.app.log, kinds: [note] });
  await Promise.all([run(), run()]);
  await run();
  expect(met).toEqual(['weekly 1', 'weekly 8', 'once 10', 'weekly 15']);
  await server.db.delete(deadlines);
});

test('one that fails is undone and put off, and holds up no other', async () => {
  let isBroken = true;
  const met: string[] = [];
  const note = defineDeadline('note', async (_services, tx, { subjectId, dueAt }) => {
    if (subjectId === 'broken' && isBroken) {
      await set(tx, 'note', 'undone', dueAt);
      throw new Error('Not yet');
    }
    met.push(`${subjectId} ${dueAt.getUTCDate()}`);
  });
  await set(server.db, 'note', 'broken', day(1));
  await set(server.db, 'note', 'sound', day(2));
  const options = { log: server.app.log, kinds: [note] };
  await runDue(server.services, day(3), options);
  expect(met).toEqual(['sound 2']);
  isBroken = false;
  await runDue(server.services, day(4), options);
  expect(met).toEqual(['sound 2', 'broken 1']);
});

test('some kinds are met side by side, but never beside another kind', async () => {
  const steps: string[] = [];
  const meet = async (_services, tx, { subjectId }) => {
    steps.push(`+${subjectId}`);
    await tx.execute('select pg_sleep(0.1)');
    steps.push(`-${subjectId}`);
  };
  const kinds = [defineDeadline('bill', meet, { atOnce: 2 }), defineDeadline('end', meet)];
  for (const name of ['bill', 'bill', 'bill', 'end', 'end', 'bill'])
    await set(server.db, name, name, day(1));
  await runDue(server.services, day(1), { log: server.app.log, kinds });
  expect(steps.slice(6).join(' ')).toBe('+end -end +end -end +bill -bill');
  // The embedded database has one connection.
  const opening = process.env.TEST_DATABASE_URL ? '+bill +bill -bill' : '+bill -bill +bill';
  expect(steps.slice(0, 3).join(' ')).toBe(opening);
});

test('pg-boss triggers a run at start, and schedules one for every minute', async () => {
  const queue = await openJobQueue(server.connection, [], true);
  const task = vi.fn(async () => undefined);
  await queue.everyMinute('tick', task);
  await vi.waitFor(() => expect(task).toHaveBeenCalled(), 20_000);
  await queue.stop();
  const { rows } = await server.connection.executeSql(
    "delete from pgboss.schedule where name = 'tick' returning cron",
  );
  expect(rows).toEqual([{ cron: '* * * * *' }]);
});
