import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import {
  addEndpoint,
  endpointsOf,
  removeEndpoint,
  replay,
  secretOf,
  skip,
} from '#server/partners/index.ts';
import { newPartner } from '../../support/partners.ts';
import { policyholder } from '../../support/policy.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeEach(async () => void (server = await startTestServer()));
afterEach(() => server.close());

const until = (check: () => unknown) => vi.waitFor(check, { timeout: 20_000, interval: 50 });
const feed = async () =>
  (await (await newPartner(server.url, ['events'])).get('/api/partner/events')).body;

/** A partner's server, on a port of its own. */
async function endpoint(endpointId: string, wholeBrand = true) {
  const stub = {
    calls: [] as { url?: string; headers: any; body: string }[],
    answer: (reply: ServerResponse): unknown => reply.writeHead(204).end(),
    ids: () => stub.calls.map(({ headers }) => headers['webhook-id']),
    row: async () =>
      (await endpointsOf(server.db, 'halden')).find((row) => row.endpointId === endpointId)!,
  };
  const listener = createServer(async (request, reply) => {
    stub.calls.push({ url: request.url, headers: request.headers, body: await text(request) });
    stub.answer(reply);
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  onTestFinished(() => listener.close().closeAllConnections());
  const url = `http://127.0.0.1:${(listener.address() as AddressInfo).port}/hook?token=hush`;
  const who = { brand: 'halden', partner: 'Acme', wholeBrand };
  await addEndpoint(server.db, { endpointId, url, createdAt: new Date(), ...who });
  return stub;
}

test('events arrive signed and in order, once from two servers, while another endpoint hangs', async () => {
  const other = await startTestServer({ keepData: true });
  const [hung, well, own] = [await endpoint('a'), await endpoint('b'), await endpoint('c', false)];
  hung.answer = () => undefined;
  await policyholder(server.url);
  const events = await feed();
  await until(() => expect(well.calls.map(({ body }) => JSON.parse(body))).toEqual(events));
  await other.close();
  expect(hung.ids()[0]).toBe(events[0].id);
  expect(own.calls).toEqual([]);

  const secret = secretOf(server.services.signIn(server.services.brands.forHost('')).keys, 'b');
  const [{ headers, body }] = well.calls;
  const signature = createHmac('sha256', Buffer.from(secret.replace('whsec_', ''), 'base64'))
    .update(`${events[0].id}.${headers['webhook-timestamp']}.${body}`)
    .digest('base64');
  expect(headers['webhook-signature']).toBe(`v1,${signature}`);
  expect(Math.abs(Date.now() / 1000 - headers['webhook-timestamp'])).toBeLessThan(60);

  await replay(server.db, await well.row(), events[1].id);
  await until(() => expect(well.ids()).toEqual([events[0].id, events[1].id, events[1].id]));
});

test('an endpoint that stays down is tried ever more slowly, and waits at the desk until it works', async () => {
  const stub = await endpoint('acme');
  await policyholder(server.url, undefined, { email: 'early@example.com' });
  await until(async () => expect(stub.calls).toHaveLength(2));
  await until(async () => expect((await stub.row()).lease).toBeNull());
  stub.answer = (reply) => reply.writeHead(307, { location: '/elsewhere' }).end();
  await policyholder(server.url);
  const jo = await server.user('jo@example.com', ['access:impersonate', 'action:retry-jobs']);
  const queue = async () => (await jo.get('/api/admin/work')).body;

  const pauses: number[] = [];
  for (let failures = 1; failures <= 7; failures += 1) {
    await until(async () => expect((await stub.row()).failures).toBeGreaterThanOrEqual(failures));
    const { nextTryAt } = await stub.row();
    pauses.push(Number(nextTryAt) - Number(await server.services.clock.now()));
    expect(await queue()).toHaveLength(failures < 6 ? 0 : 1);
    if (failures < 7) await server.setNow(nextTryAt!.toISOString());
  }
  expect(pauses.slice(2).map((ms) => Math.round(ms / 60_000))).toEqual([2, 10, 30, 60, 60]);
  const ids = (await feed()).map(({ id }) => id);
  expect(stub.ids().slice(2)).toEqual(Array(7).fill(ids[2]));
  expect(stub.calls.map(({ url }) => url)).not.toContain('/elsewhere');

  const [{ itemId }] = await queue();
  const { body: shown } = await jo.get(`/api/admin/work/${itemId}`);
  expect(shown.facts).toContainEqual({ label: 'Last fault', value: 'HTTP 307' });
  expect(shown.facts).toContainEqual({ label: 'Events waiting', value: '2' });
  expect(JSON.stringify(shown)).not.toContain('hush');
  const decide = (outcome: string) =>
    jo.post(`/api/admin/work/${itemId}/decision`, { outcome, note: 'They rang' });
  await decide('retried');
  await until(async () => expect((await stub.row()).failures).toBe(8));
  expect(await queue()).toMatchObject([{ itemId, kind: 'endpoint-down', reference: 'acme' }]);

  stub.calls = [];
  stub.answer = (reply) => reply.end();
  await decide('replayed');
  await until(() => expect(stub.ids()).toEqual(ids));
  expect(await queue()).toEqual([]);
});

test('an event that is refused can be skipped, and an endpoint that is removed hears no more', async () => {
  const stub = await endpoint('acme');
  stub.answer = (reply) =>
    reply.writeHead(stub.calls.at(-1)!.body.includes('policy.issued') ? 400 : 200).end();
  await policyholder(server.url);
  const [issued, paid] = await feed();
  await until(async () => expect((await stub.row()).lastFault).toBe('HTTP 400'));
  expect(await skip(server.db, await stub.row(), paid.id)).toBe(false);
  await replay(server.db, await stub.row(), paid.id);
  expect(await skip(server.db, await stub.row(), issued.id), 'A replay loses nothing').toBe(true);
  await until(async () => expect((await stub.row()).failures).toBe(0));
  expect(stub.ids().at(-1)).toBe(paid.id);

  await removeEndpoint(server.db, await stub.row(), new Date());
  stub.calls = [];
  await policyholder(server.url, undefined, { email: 'next@example.com' });
  expect((await server.anyone.get('/sandbox/receiver/deliveries')).body.deliveries).toHaveLength(4);
  expect(stub.calls).toEqual([]);
});

test("the sandbox's receiver needs no setting up, and refuses what is not signed", async () => {
  const { policyNumber } = await policyholder(server.url);
  const page = async () => (await server.app.inject('/sandbox/receiver')).body;
  expect(await page()).toContain(`<strong>policy.issued</strong> ${policyNumber}`);
  const forged = {
    method: 'POST',
    url: '/sandbox/endpoint/halden',
    payload: { x: '<b>' },
  } as const;
  expect((await server.app.inject(forged)).statusCode).toBe(401);
  const { deliveries } = (await server.anyone.get('/sandbox/receiver/deliveries')).body;
  expect(deliveries.map(({ verified }) => verified)).toEqual([true, true, false]);
  expect(await page()).not.toContain('<b>');
});
