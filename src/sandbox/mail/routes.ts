import { setTimeout as pause } from 'node:timers/promises';
import { count, sql } from 'drizzle-orm';
import {
  found,
  listOf,
  sendMailJob,
  shape,
  type Api,
  type Database,
} from '#server/platform/index.ts';
import { inboxPage } from './inbox-page.ts';
import { inboxOf, type ReceivedMail } from './simulator.ts';

const html = 'text/html; charset=utf-8';
// A batch leaves the queue all at once, so this must outlast the sending of a whole one.
const patienceMs = 30_000;

async function mailOnItsWay(db: Database): Promise<number> {
  const [waiting] = await db
    .select({ count: count() })
    .from(sql`pgboss.job`)
    .where(sql`name = ${sendMailJob.name} and state in ('created', 'active')`);
  return waiting?.count ?? 0;
}

/** Waits while the queue is shrinking, so that whoever has just caused some mail finds it. */
async function readInbox(db: Database): Promise<ReceivedMail[]> {
  let least = Infinity;
  let deadline = Infinity;
  while (Date.now() < deadline) {
    const waiting = await mailOnItsWay(db);
    if (waiting === 0) break;
    if (waiting < least) [least, deadline] = [waiting, Date.now() + patienceMs];
    await pause(50);
  }
  return inboxOf(db).list();
}

export function inboxRoutes(sandbox: Api, db: Database): void {
  sandbox.get('/inbox', { schema: { response: { 200: listOf(shape('SandboxMail')) } } }, async () =>
    (await readInbox(db)).map(({ to, subject, text }) => ({ to, subject, text })),
  );

  sandbox.get<{ Querystring: { open?: unknown } }>('/mail', async ({ visit, query }, reply) => {
    const newestFirst = (await readInbox(db)).toReversed();
    const open = newestFirst.find(({ id }) => id === query.open) ?? newestFirst[0];
    reply.type(html).header('cache-control', 'no-store');
    return inboxPage(visit, newestFirst.slice(0, 100), open);
  });

  sandbox.get<{ Params: { id: string } }>('/mail/:id', async ({ params }, reply) => {
    const mail = found(await inboxOf(db).get(params.id), 'mail');
    reply.type(html);
    return mail.html.replace('<head>', '<head><base target="_blank">');
  });
}
