import { createHmac } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { DebitRefused } from '#providers/direct-debit/direct-debit-provider.ts';
import { createGoCardlessDebits } from '#providers/direct-debit/gocardless.ts';
import { ProviderUnavailable } from '#providers/provider-unavailable.ts';
import { RefundPostponed } from '#providers/refund.ts';
import { InvalidSignature } from '#providers/webhook.ts';
import { signMandate } from '../../support/hosted-pages.ts';
import { defaultNow, startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let debits: TestServer['services']['providers']['directDebit'];
let reference: string;

beforeAll(async () => {
  server = await startTestServer();
  debits = server.services.providers.directDebit;
  await server.anyone.post('/sandbox/faults', { webhooks: 'hold' });
});
beforeEach(async ({ task }) => {
  reference = task.id;
  await server.setNow(defaultNow);
});
afterAll(() => server.close());

const request = (provider = debits) =>
  provider.requestMandate({
    reference,
    description: 'Car insurance',
    customer: { email: 'ada@example.com' },
    successUrl: `${server.url}/done?flow=1`,
    cancelUrl: `${server.url}/back`,
  });

async function mandateOf(name?: string) {
  const { requestId, url } = await request();
  await signMandate(url, name);
  return (await debits.readRequest(requestId))!.mandateId;
}

const collect = (mandateId: string, amount = 4250, suffix = '', chargeDate?: string) =>
  debits.collect({
    chargeDate,
    mandateId,
    amount,
    currency: 'GBP',
    description: 'December',
    reference: reference + suffix,
  });

const fault = (name: string, limits: object = {}) =>
  server.anyone.post('/sandbox/faults', { provider: 'goCardless', fault: name, ...limits });

async function payments() {
  const { body } = await server.anyone.get('/sandbox/payments');
  return body.filter((payment: any) => payment.reference === reference);
}

test('a request has a mandate only once the customer has signed', async () => {
  const { requestId, url } = await request();
  expect(await debits.readRequest(requestId)).toBeUndefined();
  expect(await signMandate(url)).toBe(`${server.url}/done?flow=1`);
  expect(await debits.readRequest(requestId)).toEqual({
    mandateId: expect.stringMatching(/^MD/),
    status: 'ACTIVE',
    accountHolderName: expect.stringMatching(/\w/),
    bankName: 'BARCLAYS BANK PLC',
    accountNumberEnding: '11',
  });
});

test('one reference leads to one mandate, however many pages are signed at once', async () => {
  const created = async () =>
    (await server.anyone.get('/sandbox/webhooks')).body.filter(
      ({ type }: any) => type === 'mandates.created',
    ).length;
  const before = await created();
  const [first, second] = await Promise.all([request(), request()]);
  expect(second.requestId).toBe(first.requestId);
  await Promise.all([first, first, second].map(({ url }) => signMandate(url)));
  expect(await created()).toBe(before + 1);
  expect(await request()).toEqual({ requestId: first.requestId, url: `${server.url}/done?flow=1` });
});

test('a page with no name is refused, and after 7 days has expired', async () => {
  const { requestId, url } = await request();
  await expect(signMandate(url, ' ')).rejects.toThrow('Enter the name on the account');
  await server.setNow('2026-12-08T12:01:00Z');
  await expect(signMandate(url)).rejects.toThrow('This page has expired');
  expect(await debits.readRequest(requestId)).toBeUndefined();
});

test('a first payment made on a Tuesday is charged on the Monday after', async () => {
  expect(await collect(await mandateOf())).toMatchObject({
    status: 'PENDING',
    chargeDate: '2026-12-07',
  });
  expect(await payments()).toMatchObject([{ amount: 4250, taken: 0 }]);
});

test.each([
  ['Successful Payer', ['SETTLED', 'SETTLED', 'SETTLED'], 'paid_out', 'ACTIVE'],
  ['Ada Lovelace', ['SETTLED', 'SETTLED', 'SETTLED'], 'paid_out', 'ACTIVE'],
  ['penniless Payer', ['FAILED', 'FAILED', 'FAILED'], 'failed', 'ACTIVE'],
  ['Late Payer', ['SETTLED', 'FAILED', 'FAILED'], 'failed', 'ACTIVE'],
  ['Fickle Payer', ['SETTLED', 'FAILED', 'FAILED'], 'charged_back', 'ACTIVE'],
  ['Invalid Payer', ['FAILED', 'FAILED', 'FAILED'], 'cancelled', 'CANCELLED'],
  ['Expired', ['FAILED', 'FAILED', 'FAILED'], 'cancelled', 'CANCELLED'],
])('a payment by %s goes through %j', async (name, statuses, last, mandateStatus) => {
  const mandateId = await mandateOf(name);
  const { paymentId } = await collect(mandateId);
  for (const status of statuses) {
    await server.anyone.post('/sandbox/payments/advance', { paymentId });
    expect((await debits.readPayment(paymentId)).status).toBe(status);
  }
  expect(await payments()).toMatchObject([{ status: last, taken: last === 'paid_out' ? 4250 : 0 }]);
  expect((await debits.readMandate(mandateId)).status).toBe(mandateStatus);
});

async function statusOn(day: string, paymentId: string) {
  await server.anyone.post('/sandbox/clock', { now: `${day}T13:00:00Z` });
  const { status, failure } = await debits.readPayment(paymentId);
  return failure ?? status;
}

test('the bank keeps to working days: asked for Christmas Day, it charges on the 29th', async () => {
  const { paymentId, chargeDate } = await collect(await mandateOf('Late'), 4250, '', '2026-12-25');
  expect(chargeDate).toBe('2026-12-29');
  expect(await statusOn('2026-12-29', paymentId)).toBe('PENDING');
  expect((await debits.cancelPayment(paymentId)).status).toBe('PENDING');
  expect(await statusOn('2026-12-30', paymentId)).toBe('SETTLED');
  expect(await statusOn('2027-01-03', paymentId)).toBe('SETTLED');
  expect(await statusOn('2027-01-04', paymentId)).toBe('failed');
});

test('too early a date becomes the first possible, and a cancelled payment stays so', async () => {
  const mandateId = await mandateOf();
  const { paymentId, chargeDate } = await collect(mandateId, 4250, '', '2026-12-02');
  expect(chargeDate).toBe('2026-12-07');
  const other = await collect(mandateId, 100, 'b');
  for (const _time of [1, 2]) {
    expect((await debits.cancelPayment(paymentId)).failure).toBe('cancelled');
    await debits.cancelMandate(mandateId);
  }
  expect(await statusOn('2026-12-09', other.paymentId)).toBe('cancelled');
  expect((await debits.readMandate(mandateId)).status).toBe('CANCELLED');
});

test('only what was collected is refunded, and once for each reference', async () => {
  const { paymentId } = await collect(await mandateOf());
  const refund = (amount: number, suffix: string) =>
    debits.refund({ paymentId, amount, reference: reference + suffix });
  await expect(refund(250, 'a')).rejects.toThrow(RefundPostponed);
  await server.anyone.post('/sandbox/payments/advance', { paymentId });
  // It is charged on 7 December.
  await server.setNow('2026-12-13T12:00:00Z');
  await expect(refund(250, 'a')).rejects.toThrow(RefundPostponed);
  await server.setNow('2026-12-14T12:00:00Z');
  const first = await refund(250, 'a');
  expect(await refund(250, 'a')).toEqual(first);
  expect(await debits.readRefund(first.refundId)).toEqual({ ...first, status: 'SETTLED' });
  await expect(refund(4001, 'b')).rejects.toThrow(DebitRefused);
  await refund(4000, 'c');
  expect(await payments()).toMatchObject([{ taken: 4250, refunded: 4250 }]);
});

test('nothing is collected on a mandate that the bank refused', async () => {
  const mandateId = await mandateOf('Invalid Payer');
  await server.anyone.post('/sandbox/payments/advance', {});
  await expect(collect(mandateId)).rejects.toThrow(
    new DebitRefused('GoCardless refused: mandate_is_inactive'),
  );
});

test('a payment is from £1 to £5,000', async () => {
  const mandateId = await mandateOf();
  await expect(collect(mandateId, 99)).rejects.toThrow(DebitRefused);
  await expect(collect(mandateId, 500_001)).rejects.toThrow(DebitRefused);
  expect((await collect(mandateId, 100)).status).toBe('PENDING');
  expect((await collect(mandateId, 500_000, 'b')).status).toBe('PENDING');
});

test('a payment whose reply is lost is made once, however often it is repeated', async () => {
  const mandateId = await mandateOf();
  await fault('drop', { calls: 1 });
  await expect(collect(mandateId)).rejects.toThrow(ProviderUnavailable);
  const [{ paymentId }] = await payments();
  const repeats = await Promise.all([collect(mandateId), collect(mandateId)]);
  expect(repeats).toMatchObject([{ paymentId }, { paymentId }]);
  expect(await payments()).toHaveLength(1);
});

test('while GoCardless is down nothing is collected, and that is no refusal', async () => {
  const mandateId = await mandateOf();
  await fault('down', { calls: 1 });
  await expect(collect(mandateId)).rejects.toThrow(ProviderUnavailable);
  expect(await payments()).toEqual([]);
});

const adapterWith = (settings: object) =>
  createGoCardlessDebits({
    baseUrl: `${server.url}/sandbox/gocardless`,
    accessToken: 'sandbox',
    webhookSecret: 'sandbox',
    ...settings,
  });

test('a wrong token is an outage, and is named', async () => {
  await expect(request(adapterWith({ accessToken: 'wrong' }))).rejects.toThrow(
    new ProviderUnavailable('GoCardless', 'it answered HTTP 401 (access_token_not_found)'),
  );
});

function signed(secret: string) {
  const body = JSON.stringify({
    events: [
      { resource_type: 'billing_requests', links: { billing_request: 'BRQ1' } },
      { resource_type: 'payouts', links: { payout: 'PO1' } },
      { resource_type: 'mandates', links: { mandate: 'MD1' } },
      { resource_type: 'payments', links: { mandate: 'MD1', payment: 'PM1' } },
    ],
  });
  const signature = createHmac('sha256', secret).update(body).digest('hex');
  return { body: Buffer.from(body), headers: { 'webhook-signature': signature } };
}

test('a webhook gives each event that concerns us', () => {
  expect(debits.readWebhook(signed('sandbox'))).toEqual([
    { resource: 'request', id: 'BRQ1' },
    { resource: 'mandate', id: 'MD1' },
    { resource: 'payment', id: 'PM1' },
  ]);
});

test('a webhook that is unsigned, wrongly signed or altered is refused', () => {
  for (const webhook of [
    { ...signed('sandbox'), headers: {} },
    { ...signed('sandbox'), headers: { 'webhook-signature': 'short' } },
    { ...signed('sandbox'), body: Buffer.from('{"events":[]}') },
    signed('other'),
  ]) {
    expect(() => debits.readWebhook(webhook)).toThrow(InvalidSignature);
  }
  const unset = adapterWith({ webhookSecret: '' });
  expect(() => unset.readWebhook(signed(''))).toThrow(InvalidSignature);
});
