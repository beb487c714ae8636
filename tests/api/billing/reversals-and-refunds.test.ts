// Whatever becomes of a payment or a refund at its provider, the ledger says the same.
import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { packagePath } from '#config/package-root.ts';
import { billedCustomer, expectBooksToAgree, type BilledCustomer } from '../../support/billing.ts';
import { staffCases } from '../../support/staff-cases.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let customer: BilledCustomer;
beforeEach(async () => {
  server = await startTestServer();
});
afterEach(async () => {
  try {
    await expectBooksToAgree(server.url, [customer]);
  } finally {
    await server.close();
  }
});

async function sandbox(path: string, body: object) {
  const { status, body: reply } = await server.anyone.post(`/sandbox/${path}`, body);
  expect(status, JSON.stringify(reply)).toBeLessThan(300);
}
const goTo = (day: string) => sandbox('clock', { now: `${day}T12:00:00Z` });
const fault = (provider: string, name: string, calls?: number) =>
  sandbox('faults', { provider, fault: name, calls });
const payments = async (): Promise<any[]> => (await server.anyone.get('/sandbox/payments')).body;

/** Does something at the provider, and lets the news of it arrive. */
async function play(path: string, body: object) {
  await sandbox(path, body);
  await sandbox('clock', { now: (await server.services.clock.now()).toISOString() });
}

async function moneyLines() {
  const lines = (await customer.statements()).flatMap(({ lineItems }) => lineItems);
  return lines
    .filter(({ group, status }) => group === 'PAYMENT' && status === 'SETTLED')
    .map(({ type, amount }) => [type, amount]);
}

const outstanding = async () =>
  (await customer.statements()).reduce((sum, bill) => sum + bill.amountOutstanding, 0);

/** Buys on 1 December. A first debit is charged on the 7th, and known to be paid on the 8th. */
async function buy(method: 'CARD' | 'DIRECT_DEBIT', startDate = '2026-12-01') {
  customer = await billedCustomer(server.url, 'ada@example.com', { method, startDate });
  await goTo(method === 'CARD' ? '2026-12-02' : '2026-12-09');
  const [{ paymentId, amount }] = await payments();
  return { paymentId, amount };
}

/** Leaves all that was paid to be refunded. */
async function buyAndCancel(method: 'CARD' | 'DIRECT_DEBIT', before?: () => Promise<void>) {
  const payment = await buy(method, '2026-12-30');
  await before?.();
  await customer.commit((await customer.cancel()).body);
  await sandbox('clock', { now: (await server.services.clock.now()).toISOString() });
  return payment;
}

test('a partial dispute reverses only its part, and winning it puts that back', async () => {
  const { paymentId, amount } = await buy('CARD');
  await play('payments/dispute', { paymentId, amount: 2000 });
  expect(await outstanding()).toBe(2000);
  expect(await staffCases(server)).toEqual(['payment-disputed']);
  await play('payments/dispute/close', { paymentId, outcome: 'won' });
  await sandbox('webhooks/deliver', { order: 'reversed', times: 2 });
  expect(await outstanding()).toBe(0);
  expect(await moneyLines()).toEqual([
    ['PAYMENT', -amount],
    ['PAYMENT_REVERSAL', 2000],
    ['PAYMENT', -2000],
  ]);
});

test('a lost dispute stays reversed once, and the card is not charged for it again', async () => {
  const { paymentId, amount } = await buy('CARD');
  await play('payments/dispute', { paymentId });
  await play('payments/dispute/close', { paymentId, outcome: 'lost' });
  await goTo('2026-12-10');
  expect(await outstanding()).toBe(amount);
  expect(await payments()).toHaveLength(1);
});

test('a chargeback that is cancelled restores a suspended account, and can happen twice', async () => {
  const { paymentId, amount } = await buy('DIRECT_DEBIT');
  await play('payments/dispute', { paymentId });
  await goTo('2026-12-24');
  expect((await customer.account()).accountStatus).toBe('SUSPENDED');
  await play('payments/dispute/close', { paymentId, outcome: 'won' });
  expect((await customer.account()).accountStatus).toBe('ACTIVE');
  await play('payments/dispute', { paymentId });
  expect(await outstanding()).toBe(amount);
});

test('a debit retried from the dashboard takes the place of our own retry', async () => {
  const { amount } = await buy('DIRECT_DEBIT');
  await customer.bankWill('fail');
  await goTo('2027-01-07');
  const { paymentId, status } = (await payments())[1];
  expect([status, await outstanding()]).toEqual(['failed', amount]);
  await play('payments/retry', { paymentId });
  await goTo('2027-01-25');
  expect((await payments()).map(({ taken }) => taken)).toEqual([amount, amount]);
  expect(await outstanding()).toBe(0);
});

test('a mandate that is reinstated pays again, starting with what was missed', async () => {
  const { amount } = await buy('DIRECT_DEBIT');
  const { accountId } = customer;
  await play('mandates/cancel', { accountId });
  await goTo('2027-01-04');
  expect(await outstanding()).toBe(amount);
  await play('mandates/reinstate', { accountId });
  await goTo('2027-01-20');
  expect((await payments()).map(({ taken }) => taken)).toEqual([amount, amount]);
  expect(await outstanding()).toBe(0);
});

test('a refund within 7 days of its debit waits, and is made on the seventh day', async () => {
  const { amount } = await buyAndCancel('DIRECT_DEBIT');
  await goTo('2026-12-13');
  expect(await payments()).toMatchObject([{ chargeDate: '2026-12-07', refunded: 0 }]);
  await goTo('2026-12-14');
  expect(await payments()).toMatchObject([{ refunded: amount }]);
  expect(await customer.mail(/refund/i)).toHaveLength(1);
  expect(await staffCases(server)).toEqual([]);
});

test('a refund waits while the balance is short, and staff are told once', async () => {
  const { amount } = await buyAndCancel('DIRECT_DEBIT', () => fault('goCardless', 'shortBalance'));
  await goTo('2026-12-18');
  expect(await staffCases(server)).toEqual([]);
  await goTo('2026-12-28');
  expect(await staffCases(server)).toEqual(['refund-stuck']);
  await fault('goCardless', 'none');
  await goTo('2026-12-29');
  expect(await payments()).toMatchObject([{ refunded: amount }]);
});

async function refundInDashboard(paymentId: string, amount: number) {
  const made = await fetch(`${server.url}/sandbox/gocardless/refunds`, {
    method: 'POST',
    headers: {
      authorization: 'Bearer sandbox',
      'gocardless-version': '2015-07-06',
      'content-type': 'application/json',
    },
    body: JSON.stringify({
      refunds: { amount, total_amount_confirmation: amount, links: { payment: paymentId } },
    }),
  });
  expect(made.status).toBe(201);
}

test('a waiting refund that staff make in the dashboard is not made again', async () => {
  const { paymentId, amount } = await buyAndCancel('DIRECT_DEBIT', () =>
    fault('goCardless', 'shortBalance'),
  );
  await goTo('2026-12-20');
  await fault('goCardless', 'none');
  await refundInDashboard(paymentId, amount);
  await goTo('2026-12-22');
  expect(await moneyLines()).toEqual([
    ['PAYMENT', -amount],
    ['REFUND', amount],
  ]);
});

test('when staff make part of a waiting refund in the dashboard, only the rest is sent', async () => {
  const { paymentId, amount } = await buyAndCancel('DIRECT_DEBIT', () =>
    fault('goCardless', 'shortBalance'),
  );
  await goTo('2026-12-16');
  await fault('goCardless', 'none');
  await refundInDashboard(paymentId, 1000);
  await goTo('2026-12-16');
  await goTo('2026-12-22');
  expect(await payments()).toMatchObject([{ refunded: amount }]);
  expect((await moneyLines()).map(([, sum]) => sum).toSorted((a, b) => a - b)).toEqual([
    -amount,
    1000,
    amount - 1000,
  ]);
  expect(await staffCases(server)).toEqual([]);
});

test('a dashboard refund with no credit behind it is in the ledger, and is not collected again', async () => {
  const { paymentId, amount } = await buy('CARD');
  const made = await fetch(`${server.url}/sandbox/stripe/v1/refunds`, {
    method: 'POST',
    headers: { authorization: 'Bearer sk_test_sandbox' },
    body: new URLSearchParams({ payment_intent: paymentId, amount: '1000' }),
  });
  expect(made.status, await made.text()).toBe(200);
  await goTo('2026-12-03');
  expect(await moneyLines()).toEqual([
    ['PAYMENT', -amount],
    ['REFUND', 1000],
  ]);
  expect(await staffCases(server)).toEqual(['refund-forgiven']);
  await goTo('2027-01-05');
  expect((await payments()).map(({ taken }) => taken)).toEqual([amount, amount]);
  expect(await customer.mail(/overdue/)).toEqual([]);
});

test('a waiting refund is dropped when its debit is charged back, and made if that is cancelled', async () => {
  const { paymentId, amount } = await buyAndCancel('DIRECT_DEBIT');
  await play('payments/dispute', { paymentId });
  await goTo('2026-12-20');
  expect((await customer.statements()).map((bill) => bill.amountOutstanding)).not.toContain(amount);
  expect(await customer.mail(/couldn.t|failed|overdue/i)).toEqual([]);
  await play('payments/dispute/close', { paymentId, outcome: 'won' });
  expect(await payments()).toMatchObject([{ taken: amount, refunded: amount }]);
});

/** Leaves the rows as `spoil` says that the first release left them, and corrects them as an upgrade does. */
async function upgradeFrom(spoil: string) {
  const migration = packagePath('src/server/platform/db/migrations/0003_follow-providers.sql');
  const corrections = readFileSync(migration, 'utf8')
    .split('--> statement-breakpoint')
    .filter((statement) => !/^\s*(ALTER|CREATE)/.test(statement));
  await server.connection.executeSql([spoil, ...corrections].join('\n'));
}

test('a refund that the first release gave up as too early is made after an upgrade', async () => {
  const { amount } = await buyAndCancel('DIRECT_DEBIT');
  await upgradeFrom(
    `update refunds set status = 'FAILED', is_waiting = false; delete from deadlines;`,
  );
  await goTo('2026-12-15');
  expect(await payments()).toMatchObject([{ refunded: amount }]);
});

test('a dispute that the first release never heard was won is put right after an upgrade', async () => {
  const { paymentId } = await buy('CARD');
  await play('payments/dispute', { paymentId });
  await sandbox('faults', { webhooks: 'hold' });
  await play('payments/dispute/close', { paymentId, outcome: 'won' });
  await upgradeFrom('');
  await goTo('2026-12-03');
  expect(await outstanding()).toBe(0);
});

test.each(['errorBefore', 'errorAfter', 'accountFault'])(
  'after Stripe’s %s, a bill is charged once and nobody is in arrears',
  async (name) => {
    const { amount } = await buy('CARD');
    await fault('stripe', name, 1);
    await goTo('2027-01-01');
    expect(await outstanding()).toBe(0);
    await goTo('2027-01-07');
    expect((await payments()).map(({ taken }) => taken)).toEqual([amount, amount]);
    expect(await moneyLines()).toHaveLength(2);
  },
);

test('a fault of our Stripe account that lasts suspends nobody, and staff are told', async () => {
  await buy('CARD');
  await fault('stripe', 'accountFault');
  await goTo('2027-01-25');
  expect([(await customer.account()).accountStatus, await outstanding()]).toEqual(['ACTIVE', 0]);
  expect(await staffCases(server)).toContain('payment-stuck');
});

test('a full batch of events is answered while GoCardless cannot be read, and processed after', async () => {
  const { paymentId, amount } = await buy('DIRECT_DEBIT');
  await sandbox('faults', { webhooks: 'hold' });
  await sandbox('payments/dispute', { paymentId });
  await fault('goCardless', 'down', 1);
  const ids = [...Array.from({ length: 249 }, (_, at) => `PM${at}`), paymentId];
  const events = ids.map((payment) => ({ resource_type: 'payments', links: { payment } }));
  const body = JSON.stringify({ events });
  const signature = createHmac('sha256', 'sandbox').update(body).digest('hex');
  const reply = await fetch(`${server.url}/api/webhooks/goCardless`, {
    method: 'POST',
    headers: { 'webhook-signature': signature },
    body,
    signal: AbortSignal.timeout(10_000),
  });
  expect(reply.status).toBe(204);
  await expect.poll(outstanding, { timeout: 20_000, interval: 500 }).toBe(amount);
});
