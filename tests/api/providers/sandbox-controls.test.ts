import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import Fastify from 'fastify';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ProviderUnavailable } from '#providers/provider-unavailable.ts';
import type { RawWebhook } from '#providers/webhook.ts';
import { openPaymentSimulators, type PaymentSimulators } from '#sandbox/payment-simulators.ts';
import { withShapes, type Api } from '#server/platform/http/api.ts';
import { acceptJsonBodies } from '#server/platform/http/json-body.ts';
import { trackVisits } from '#server/platform/http/visit.ts';
import { apiClient, type ApiClient } from '../../support/api-client.ts';
import { payByCard, signMandate } from '../../support/hosted-pages.ts';
import { startTestServer, type TestServer } from '../server.ts';

// A second copy of the simulators, on the same records, whose webhooks come to this test.
let server: TestServer;
let simulators: PaymentSimulators;
let app: Api;
let origin: string;
let sandbox: ApiClient;
let received: (RawWebhook & { path?: string })[];
let refusals: number;

const receiver = createServer(async (request, response) => {
  received.push({ path: request.url, headers: request.headers, body: await buffer(request) });
  response.writeHead(refusals-- > 0 ? 503 : 204).end();
});

beforeEach(async () => {
  [received, refusals] = [[], 0];
  server = await startTestServer();
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const { port } = receiver.address() as AddressInfo;
  simulators = openPaymentSimulators(server.db, `http://127.0.0.1:${port}`);
  app = withShapes(Fastify());
  acceptJsonBodies(app);
  trackVisits(app, server.services);
  await app.register((scope: Api) => simulators.mount(scope, server.services.jobs), {
    prefix: '/sandbox',
  });
  origin = await app.listen({ host: '127.0.0.1', port: 0 });
  sandbox = apiClient(`${origin}/sandbox`);
});

afterEach(async () => {
  await simulators.close();
  await app.close();
  await once(receiver.close(), 'close');
  await server.close();
});

const setFaults = (change: object) => server.anyone.post('/sandbox/faults', change);
const types = () => received.map(({ body }) => JSON.parse(body.toString()).type);
const listed = async () => (await sandbox.get('/webhooks')).body;
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 20_000 });
const paidEvents = ['payment_intent.succeeded', 'checkout.session.completed'];

const openCheckout = () =>
  server.services.providers.cards.openCheckout({
    reference: 'ref-1',
    email: 'ada@example.com',
    successUrl: `${origin}/done`,
    cancelUrl: `${origin}/back`,
    currency: 'GBP',
    saveCard: false,
    charge: { amount: 4250, name: 'Cover', description: '', statementDescriptor: 'Cover' },
  });

const pay = async () => payByCard((await openCheckout()).url!);

test('a card payment sends two webhooks that the adapter accepts', async () => {
  await pay();
  await eventually(() => expect(new Set(types())).toEqual(new Set(paidEvents)));
  for (const webhook of received) {
    expect(webhook.path).toBe('/api/webhooks/stripe');
    expect(server.services.providers.cards.readWebhook(webhook)).toContainEqual({
      resource: 'checkout',
      id: 'ref-1',
    });
  }
});

test('a mandate and its payment send webhooks that the adapter accepts', async () => {
  await setFaults({ webhooks: 'hold' });
  const debits = server.services.providers.directDebit;
  const about = { reference: 'ref-1', description: 'Cover' };
  const { requestId, url } = await debits.requestMandate({
    ...about,
    customer: { email: 'ada@example.com' },
    successUrl: `${origin}/done`,
    cancelUrl: `${origin}/back`,
  });
  await signMandate(url, 'Penniless Payer');
  const { mandateId } = (await debits.readRequest(requestId))!;
  const { paymentId } = await debits.collect({ ...about, mandateId, amount: 100, currency: 'GBP' });
  await sandbox.post('/payments/advance', {});
  const { body } = await sandbox.post('/webhooks/deliver', {});

  expect(body.map(({ type }: any) => type)).toEqual([
    'mandates.created',
    'billing_requests.fulfilled',
    'payments.created',
    'mandates.active',
    'payments.submitted',
    'payments.failed',
  ]);
  const ids = received.flatMap((webhook) => debits.readWebhook(webhook)).map(({ id }) => id);
  expect(ids).toEqual([mandateId, requestId, paymentId, mandateId, paymentId, paymentId]);
  expect(received[0]!.path).toBe('/api/webhooks/goCardless');
});

test('the server accepts what its own simulators sign', async () => {
  await setFaults({ webhooks: 'hold' });
  await pay();
  const { url } = await server.services.providers.directDebit.requestMandate({
    reference: 'ref-2',
    description: 'Cover',
    customer: { email: 'ada@example.com' },
    successUrl: `${origin}/done`,
    cancelUrl: `${origin}/back`,
  });
  await signMandate(url);
  const { body } = await server.anyone.post('/sandbox/webhooks/deliver', {});
  expect(body.map(({ status }: any) => status)).toEqual(Array(4).fill('delivered'));
});

test('held webhooks wait, and can then be delivered reversed, twice, and again', async () => {
  await setFaults({ webhooks: 'hold' });
  await pay();
  expect(await listed()).toMatchObject([{ status: 'held' }, { status: 'held' }]);
  expect(received).toEqual([]);

  const { body } = await sandbox.post('/webhooks/deliver', { order: 'reversed', times: 2 });
  expect(types()).toEqual([...paidEvents, ...paidEvents].toReversed());
  expect(body[0]).toMatchObject({ status: 'delivered', answers: [204, 204] });
  await sandbox.post('/webhooks/deliver', { order: 'sent' });
  expect(types().slice(4)).toEqual(paidEvents);
});

test('when repeating, each webhook comes three times', async () => {
  await setFaults({ webhooks: 'repeat' });
  await pay();
  const thrice = { answers: [204, 204, 204] };
  await eventually(async () => expect(await listed()).toMatchObject([thrice, thrice]));
});

test('a webhook that is refused is sent again', async () => {
  refusals = 2;
  await pay();
  const delivered = { status: 'delivered' };
  await eventually(async () => expect(await listed()).toMatchObject([delivered, delivered]));
  expect(received).toHaveLength(4);
});

test('no webhook is retried after closing', async () => {
  refusals = Infinity;
  await pay();
  await simulators.close();
  const sent = received.length;
  await sleep(1500);
  expect(received).toHaveLength(sent);
  expect(await listed()).toMatchObject([{ status: 'failed' }, { status: 'failed' }]);
});

test('a fault strikes only its provider, for as many calls as it was given', async () => {
  await setFaults({ provider: 'loqate', fault: 'down' });
  await setFaults({ provider: 'stripe', fault: 'down', calls: 2 });
  await expect(openCheckout()).rejects.toThrow(ProviderUnavailable);
  await expect(openCheckout()).rejects.toThrow(ProviderUnavailable);
  expect((await openCheckout()).status).toBe('open');
  const { addresses } = server.services.providers;
  await expect(addresses.find({ text: 'EX1' })).rejects.toThrow('HTTP 503');
  expect((await server.anyone.get('/sandbox/faults')).body).toEqual({
    webhooks: 'deliver',
    providers: [{ provider: 'loqate', fault: 'down' }],
  });
});

test('a slow provider answers late, and by default too late', async () => {
  await setFaults({ provider: 'stripe', fault: 'slow', delayMs: 400 });
  const start = performance.now();
  expect((await openCheckout()).status).toBe('open');
  expect(performance.now() - start).toBeGreaterThan(390);
  await setFaults({ provider: 'stripe', fault: 'slow' });
  await expect(openCheckout()).rejects.toThrow(ProviderUnavailable);
});

test('a control that is given bad input names the cause', async () => {
  const detailOf = async (path: string, body: object) =>
    (await server.anyone.post(`/sandbox/${path}`, body)).body.detail;
  expect(await detailOf('faults', { provider: 'stripe' })).toContain('fault: is required');
  expect(await detailOf('faults', { provider: 'bank', fault: 'down' })).toContain('one of stripe');
  expect(await detailOf('webhooks/deliver', { times: 0 })).toContain('times');
  expect(await detailOf('payments/advance', { paymentId: 'PM0' })).toContain('no such Direct');
});
