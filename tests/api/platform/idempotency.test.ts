import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { keyedWrites } from '#server/platform/idempotency/tables.ts';
import { apiClient, person, pricedProposal, type ApiClient } from '../../support/api-client.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

const keyed = ({ token }: ApiClient, key: string = randomUUID()) =>
  apiClient(server.url, token, { 'idempotency-key': key });
const start = (client: ApiClient) => client.post('/api/proposals', { schemeCode: 'subscription' });
const countQuotes = async (client: ApiClient) => (await client.get('/api/proposals')).body.length;

test('ten repeats at once make one quote, and each gets its reply', async () => {
  const sam = await server.visitor();
  const once = keyed(sam);
  const replies = await Promise.all(Array.from({ length: 10 }, () => start(once)));
  for (const { status, body } of replies) expect([status, body]).toEqual([201, replies[0].body]);
  expect(replies.filter(({ headers }) => headers.has('idempotent-replayed'))).toHaveLength(9);
  expect(await countQuotes(sam)).toBe(1);
});

test('a late repeat gets the first reply, and undoes nothing', async () => {
  const sam = await server.visitor();
  const proposal = await pricedProposal(sam);
  const once = keyed(sam);
  const rename = (client: ApiClient, name: string) =>
    client.patch(proposal.path, { changes: [person('lastName', name)] });
  const first = await rename(once, 'First');
  await rename(sam, 'Second');
  expect((await rename(once, 'First')).body).toEqual(first.body);
  expect((await proposal.read()).quote.insuredProfiles[0].lastName).toBe('Second');
});

test('an empty reply and a refusal are repeated as they were', async () => {
  const sam = await server.visitor();
  const path = `/api/proposals/${(await start(sam)).body.proposalCode}`;
  const [deleting, tooLate] = [keyed(sam), keyed(sam)];
  expect((await deleting.delete(path)).status).toBe(204);
  expect((await deleting.delete(path)).status).toBe(204);
  const [refused, again] = [await tooLate.delete(path), await tooLate.delete(path)];
  expect([again.status, again.body]).toEqual([404, refused.body]);
  expect(again.headers.get('content-type')).toContain('application/problem+json');
});

test("one person's key means nothing to another", async () => {
  const [sam, alex] = [await server.visitor(), await server.visitor()];
  const [hers, his] = [await start(keyed(sam, '1')), await start(keyed(alex, '1'))];
  expect(his.status).toBe(201);
  expect(his.body.proposalCode).not.toBe(hers.body.proposalCode);
});

test('a key cannot be used for another request, or be too long', async () => {
  const sam = await server.visitor();
  const once = keyed(sam);
  await start(once);
  const other = await once.post('/api/proposals', { schemeCode: 'subscription', source: 'dealer' });
  expect([other.status, other.body.code]).toEqual([422, 'idempotency-key-reused']);
  expect((await start(keyed(sam, 'k'.repeat(256)))).status).toBe(400);
  expect(await countQuotes(sam)).toBe(1);
});

test('a repeat asks again of a provider that was down', async () => {
  const sam = await server.visitor();
  const { path } = await pricedProposal(sam);
  const once = keyed(sam);
  await server.anyone.post('/sandbox/faults', { provider: 'onfido', fault: 'down', calls: 1 });
  expect((await once.put(`${path}/id-check`)).status).toBe(503);
  expect((await once.put(`${path}/id-check`)).status).toBe(200);
});

test('a write whose server died before replying is not made again', async () => {
  const sam = await server.visitor();
  const once = keyed(sam);
  await start(once);
  await server.db.update(keyedWrites).set({ status: null, body: null, replyBy: new Date() });
  const { status, body } = await start(once);
  expect([status, body.code]).toEqual([409, 'outcome-unknown']);
  expect(await countQuotes(sam)).toBe(1);
});

test('a kept reply cannot be read from the database, and goes after a day', async () => {
  const once = keyed(server.anyone);
  const { accessToken } = (await once.post('/api/session')).body;
  expect((await once.post('/api/session')).body).toEqual({ accessToken });
  expect(JSON.stringify(await server.db.select().from(keyedWrites))).not.toContain(accessToken);
  await server.db.update(keyedWrites).set({ expiresAt: sql`expires_at - interval '25 hours'` });
  await keyed(server.anyone).post('/api/session');
  expect(await server.db.$count(keyedWrites)).toBe(1);
});
