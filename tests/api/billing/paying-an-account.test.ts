import { afterAll, beforeAll, expect, test } from 'vitest';
import { cardToken } from '../../support/card-tokens.ts';
import { payByCard, signMandate } from '../../support/hosted-pages.ts';
import { policyholder } from '../../support/policy.ts';
import { returnPaths } from '../../support/purchase.ts';
import { flatPrice } from '../../support/sales-config.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
const refusal = ({ status, body }) => `${status} ${body.code}`;

async function debtor(email: string) {
  const { client } = await policyholder(server.url, undefined, { email });
  const account = async () => (await client.get('/api/customerAccounts')).body[0];
  const { accountId } = await account();
  await server.anyone.post('/sandbox/payments/next', { accountId, outcome: 'fail', times: 2 });
  return {
    client,
    email,
    accountId,
    account,
    settle: (more = {}) =>
      client.post(`/api/stripe/settle/${accountId}`, { ...returnPaths, ...more }),
    setUp: () => client.post('/api/stripe/setup', { ...returnPaths, clientReference: accountId }),
    back: async () =>
      (await client.post(`/api/customerAccounts/${accountId}/cardReturn`)).body.outcome,
    async sign(more = {}) {
      const { body } = await client.post('/api/goCardless/flows', { ...returnPaths, ...more });
      await signMandate(body.redirectUrl);
      return () => client.post('/api/goCardless/mandates', { redirectFlowId: body.redirectFlowId });
    },
  };
}

type Debtor = Awaited<ReturnType<typeof debtor>>;
let ann: Debtor;
let ben: Debtor;
let cai: Debtor;

// Each has missed the second month's £100.05.
beforeAll(async () => {
  server = await startTestServer({ config: flatPrice() });
  [ann, ben, cai] = await Promise.all(
    ['ann', 'ben', 'cai'].map((name) => debtor(`${name}@example.com`)),
  );
  await server.anyone.post('/sandbox/clock', { now: '2027-01-02T12:00:00Z' });
  await server.anyone.post('/sandbox/faults', { webhooks: 'hold' });
});
afterAll(() => server.close());

test('paying now clears the debt once, and can keep the card', async () => {
  expect((await ann.account()).outstandingAmount).toBe(10_005);
  expect(refusal(await ben.client.post(`/api/stripe/settle/${ann.accountId}`, returnPaths))).toBe(
    '404 not-found',
  );
  expect(refusal(await ann.settle({ successUrl: 'https://elsewhere.example/' }))).toBe(
    '422 foreign-address',
  );
  const [first, second] = await Promise.all([
    ann.settle({ saveCard: true }),
    ann.settle({ saveCard: true }),
  ]);
  expect(second.body.url).toBe(first.body.url);
  await expect(payByCard(first.body.url, '4000 0000 0000 9995')).rejects.toThrow(
    'insufficient funds',
  );
  expect(await ann.back()).toBe('UNFINISHED');
  await payByCard(first.body.url, '4000 0082 6000 0000');
  expect([await ann.back(), await ann.back()]).toEqual(['PAID', 'PAID']);
  expect(await ann.account()).toMatchObject({
    outstandingAmount: 0,
    accountBalance: 0,
    paymentMethod: { last4: '0000' },
  });
  expect(refusal(await ann.settle())).toBe('409 nothing-outstanding');
});

test('a mandate replaces a card and a card a mandate, and an old return changes nothing', async () => {
  const type = async () => (await ann.account()).paymentMethodType;
  await (
    await ann.sign()
  )();
  expect(await type()).toBe('CARD');
  const comeBack = await ann.sign({ accountId: ann.accountId });
  await comeBack();
  expect(await type()).toBe('BACS_DEBIT');
  await payByCard((await ann.setUp()).body.url);
  expect(await ann.back()).toBe('SAVED');
  await comeBack();
  expect(await type()).toBe('CARD');
  const foreign = await ben.client.post('/api/goCardless/flows', {
    ...returnPaths,
    accountId: ann.accountId,
  });
  expect(refusal(foreign)).toBe('404 not-found');
});

test('a new card pays the debt, though the browser never comes back', async () => {
  await payByCard((await ben.setUp()).body.url);
  await server.anyone.post('/sandbox/webhooks/deliver', {});
  await expect
    .poll(async () => (await ben.account()).outstandingAmount, { timeout: 20_000 })
    .toBe(0);
});

test("an admin settles by phone, which closes the customer's own page", async () => {
  const admin = await server.admin((await server.user(cai.email)).userId);
  const page = (await cai.settle()).body.url;
  expect(refusal(await admin.post(`/api/stripe/settle/${cai.accountId}`, returnPaths))).toBe(
    '403 blocked-for-admins',
  );
  const settle = async (amount?: number) =>
    admin.post(`/api/stripe/moto/settle/${cai.accountId}`, {
      amount,
      country: 'GB',
      itemName: 'January',
      token: await cardToken(server.url),
      postalCode: 'SW1A 1AA',
      dateOfBirth: '1988-07-14',
    });
  const amountDue = (await cai.account()).outstandingAmount;
  expect((await settle(amountDue - 1)).body).toMatchObject({ code: 'amount-changed', amountDue });
  expect((await cai.account()).outstandingAmount).toBe(amountDue);
  expect((await settle(amountDue)).body).toMatchObject({ outstandingAmount: 0, accountBalance: 0 });
  expect(refusal(await settle())).toBe('409 nothing-outstanding');
  await expect(payByCard(page)).rejects.toThrow('This page has expired');
});
