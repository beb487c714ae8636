import { afterAll, beforeAll, expect, test } from 'vitest';
import { addDays } from '#foundation/calendar.ts';
import { priceOf } from '../../support/api-client.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer({ now: '2027-01-31T12:00:00Z' })));
afterAll(() => server.close());

/** Through `inject`, because `fetch` cannot name another brand's host. */
async function demo(story: string, host = 'localhost') {
  const call = async (url: string, headers = {}, payload?: object) => {
    const method = payload ? 'POST' : 'GET';
    const reply = await server.app.inject({ method, url, payload, headers: { host, ...headers } });
    expect(reply.statusCode, reply.body).toBe(200);
    return reply.json();
  };
  const { accessToken, policyId } = await call('/sandbox/customers', {}, { story });
  const get = (path: string) => call(`/api${path}`, { authorization: `Bearer ${accessToken}` });
  const policy = await get(`/policies/${policyId}`);
  const [account] = await get('/customerAccounts');
  const statements = () => get(`/customerAccounts/${account.accountId}/statements`);
  return { get, policy, account, statements };
}

test('a mid-term customer has paid bills and a claim, and nobody sees the clock move', async () => {
  const days = new Set<string>();
  const making = demo('midTerm');
  for (let isMade = false; !isMade;) {
    const read = server.anyone.get('/sandbox/clock');
    days.add((await read).body.now.slice(0, 10));
    isMade = await Promise.race([making.then(() => true), read.then(() => false)]);
  }
  expect([...days]).toEqual(['2027-01-31']);
  const { get, policy, statements } = await making;
  expect(
    (await statements()).map(({ createdAt, status }) => [createdAt.slice(0, 7), status]),
  ).toEqual(['2027-01', '2026-12', '2026-11', '2026-10'].map((month) => [month, 'SETTLED']));
  expect(await get(`/claims?policyNumber=${policy.policyNumber}`)).toHaveLength(1);
});

test.each(['localhost', 'tarn.localhost'])(
  'one in arrears on %s is still covered',
  async (host) => {
    const { policy, account } = await demo('arrears', host);
    expect(policy.policyDetail.policyStatus).toBe('ACTIVE');
    expect(account.outstandingAmount).toBeGreaterThan(0);
  },
);

test('a policy bought on 31 January and left 13 months has one invoice a month, and has renewed', async () => {
  const { get, policy, account, statements } = await demo('new');
  await server.anyone.post('/sandbox/clock', { now: '2028-02-29T12:00:00Z' });
  const starts = `2027-01-31 2027-02-28 2027-03-31 2027-04-30 2027-05-31 2027-06-30 2027-07-31
    2027-08-31 2027-09-30 2027-10-31 2027-11-30 2027-12-31 2028-01-31 2028-02-29 2028-03-31`.split(
    /\s+/,
  );
  const bills = (await statements()).toReversed();
  expect(bills.map(({ periodStart, periodEnd }) => [periodStart, periodEnd])).toEqual(
    starts.slice(0, -1).map((start, at) => [start, addDays(starts[at + 1], -1)]),
  );
  expect(bills.slice(0, -1).filter(({ status }) => status !== 'SETTLED')).toEqual([]);

  const [next, last] = await get('/policies');
  expect([last, next]).toMatchObject([
    { policyId: policy.policyId, policyDetail: { policyStatus: 'RENEWED' } },
    { policyNumber: policy.policyNumber, policyDetail: { policyStatus: 'ACTIVE' } },
  ]);
  const [lastPrice, nextPrice] = [last, next].map((term) => priceOf(term.currentPolicyVersion));
  expect(bills.map(({ subtotalBalance }) => Math.abs(subtotalBalance))).toEqual([
    ...Array.from({ length: 12 }, () => lastPrice),
    nextPrice,
    nextPrice,
  ]);
  expect(await get('/customerAccounts')).toMatchObject([
    { accountId: account.accountId, paymentMethodType: 'BACS_DEBIT', outstandingAmount: 0 },
  ]);
});
