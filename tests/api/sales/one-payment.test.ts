// One payment and one policy, whatever happens on the way.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  apiClient,
  car,
  pricedProposal,
  priceOf,
  type ApiClient,
} from '../../support/api-client.ts';
import { payByCard } from '../../support/hosted-pages.ts';
import {
  cardPage,
  reachCheckout,
  returnPaths,
  setUpMandate,
  stepsFor,
} from '../../support/purchase.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let sam: ApiClient;
let proposal: Awaited<ReturnType<typeof pricedProposal>>;
let price: number;

beforeEach(async () => {
  server = await startTestServer();
  sam = await server.visitor();
  proposal = await pricedProposal(sam);
  price = priceOf(proposal.first);
  await reachCheckout(sam, proposal);
  await setFaults({ webhooks: 'hold' });
});
afterEach(() => server.close());

const setFaults = (faults) => server.anyone.post('/sandbox/faults', faults);
const deliver = (how = {}) => server.anyone.post('/sandbox/webhooks/deliver', how);
const letBankAnswer = () => server.anyone.post('/sandbox/payments/advance', {});
const bind = (method = 'CARD') => sam.post(`${proposal.path}/bind`, { method });
const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 200 });
const rows = async (text) => (await server.connection.executeSql(text)).rows as any[];

/** What the providers hold, beside what we have recorded. */
async function outcome() {
  const payments = (await server.anyone.get('/sandbox/payments')).body;
  const posted = await rows(
    `select amount from ledger_postings where book in ('STRIPE', 'GOCARDLESS') order by transaction_id`,
  );
  return {
    kept: payments
      .filter(({ taken }) => taken > 0)
      .map((payment) => payment.taken - payment.refunded),
    posted: posted.map(({ amount }) => amount),
    policies: (await rows('select 1 from policies')).length,
  };
}

const sold = () => ({ kept: [price], posted: [price], policies: 1 });

test('a double click and a second tab share one card page', async () => {
  const pages = await Promise.all([
    cardPage(sam, proposal),
    cardPage(sam, proposal),
    cardPage(sam, proposal),
  ]);
  expect(new Set(pages).size).toBe(1);
  await Promise.all(pages.map((page) => payByCard(page)));
  const replies = await Promise.all([bind(), bind()]);
  expect(new Set(replies.map(({ body }) => body.policyNumber)).size).toBe(1);
  expect(await outcome()).toEqual(sold());
});

test('webhooks that are repeated and reordered race the returning browser', async () => {
  await payByCard(await cardPage(sam, proposal));
  await Promise.all([
    deliver({ times: 3 }),
    bind(),
    deliver({ order: 'reversed', times: 3 }),
    bind(),
  ]);
  expect(await outcome()).toEqual(sold());
});

test('the webhook alone makes the policy, when the browser never returns', async () => {
  await setUpMandate(sam, proposal);
  await payByCard(await cardPage(sam, proposal, 'DUAL'));
  await deliver();
  expect(await outcome()).toEqual(sold());
});

test('with no webhook and no browser, the watching job makes the policy', async () => {
  await payByCard(await cardPage(sam, proposal));
  await rows(`update pgboss.job set start_after = now() where name = 'watch-card-attempt'`);
  await eventually(async () => expect(await outcome()).toEqual(sold()));
});

test('a customer who paid, heard nothing and presses Pay again is not charged again', async () => {
  await payByCard(await cardPage(sam, proposal));
  expect(await cardPage(sam, proposal)).toBe(`${server.url}/paid`);
  expect(await outcome()).toEqual(sold());
});

test.each(['down', 'drop'])(
  'a card provider whose calls %s gives "try again", and loses nothing',
  async (fault) => {
    await setFaults({ provider: 'stripe', fault });
    await expect(cardPage(sam, proposal)).rejects.toThrow(/503.*provider-unavailable/);
    await setFaults({ provider: 'stripe', fault: 'none' });
    await payByCard(await cardPage(sam, proposal));
    await setFaults({ provider: 'stripe', fault });
    expect((await bind()).status).toBe(503);
    await setFaults({ provider: 'stripe', fault: 'none' });
    expect((await bind()).body.status).toBe('POLICY');
    expect(await outcome()).toEqual(sold());
  },
);

test('a declined card buys nothing, and the same page takes another', async () => {
  const page = await cardPage(sam, proposal);
  await expect(payByCard(page, '4000 0000 0000 9995')).rejects.toThrow(/funds/);
  await deliver();
  expect((await bind()).body.code).toBe('payment-required');
  await payByCard(page);
  await bind();
  expect(await outcome()).toEqual(sold());
});

test('re-pricing closes the card page, and the new price is what is paid', async () => {
  const oldPage = await cardPage(sam, proposal);
  const newPrice = priceOf((await proposal.change(car('annualMileage', 30_000))).body);
  await eventually(async () => expect((await fetch(oldPage)).status).toBe(410));
  await stepsFor(sam, proposal).terms();
  await payByCard(await cardPage(sam, proposal));
  await bind();
  expect(newPrice).toBeGreaterThan(price);
  expect(await outcome()).toEqual({ kept: [newPrice], posted: [newPrice], policies: 1 });
});

test.each([
  ['re-priced', () => proposal.change(car('annualMileage', 30_000))],
  ['deleted', () => sam.delete(proposal.path)],
  ['left to expire', () => server.setNow('2026-12-02T00:00:01Z')],
])('a payment that arrives after the quote was %s is refunded', async (what, spoil) => {
  await payByCard(await cardPage(sam, proposal));
  await spoil();
  await deliver({ times: 2 });
  await eventually(async () =>
    expect(await outcome()).toEqual({ kept: [0], posted: [], policies: 0 }),
  );
  expect((await bind()).body.code).toMatch(/payment-refunded|not-found/);
  const subject = `We're refunding your £${(price / 100).toFixed(2)} payment to Halden`;
  await eventually(async () =>
    expect((await server.anyone.get('/sandbox/inbox')).body).toMatchObject([{ subject }]),
  );
  const [{ text }] = (await server.anyone.get('/sandbox/inbox')).body;
  expect(text).toContain('7 to 10 working days');
  expect(text.includes(`/retrieve/${proposal.first.externalReference}`)).toBe(what !== 'deleted');
});

test('a second card page closes the first', async () => {
  const first = await cardPage(sam, proposal);
  const other = { ...returnPaths, cancelUrl: '/elsewhere', method: 'CARD' };
  const second = (await sam.post(`/api/stripe/checkout/proposal/${proposal.code}`, other)).body.url;
  await expect(payByCard(first)).rejects.toThrow(/expired/);
  await payByCard(second);
  await bind();
  expect(await outcome()).toEqual(sold());
});

test('a webhook that is unsigned, or signed wrongly, changes nothing', async () => {
  await payByCard(await cardPage(sam, proposal));
  const events = (await server.anyone.get('/sandbox/webhooks')).body;
  const forger = apiClient(server.url, undefined, {
    'stripe-signature': 't=1,v1=00',
    'webhook-signature': '00',
  });
  for (const client of [server.anyone, forger]) {
    for (const provider of ['stripe', 'goCardless']) {
      expect((await client.post(`/api/webhooks/${provider}`, events.at(-1).body)).body.code).toBe(
        'invalid-signature',
      );
    }
  }
  expect((await outcome()).policies).toBe(0);
});

async function buyByDirectDebit(payer) {
  await setUpMandate(sam, proposal, payer);
  await Promise.all([bind('DIRECT_DEBIT'), bind('DIRECT_DEBIT')]);
  await eventually(async () =>
    expect(await rows('select 1 from payments where provider_id is not null')).toHaveLength(1),
  );
}

test('a Direct Debit whose reply is lost is collected once, and stays settled whatever the order of events', async () => {
  await setUpMandate(sam, proposal);
  await setFaults({ provider: 'goCardless', fault: 'drop', calls: 1 });
  await bind('DIRECT_DEBIT');
  await eventually(async () =>
    expect(await rows('select 1 from payments where provider_id is not null')).toHaveLength(1),
  );
  await letBankAnswer();
  await deliver({ order: 'reversed', times: 2 });
  expect(await outcome()).toEqual(sold());
  expect(await rows('select status from payments')).toEqual([{ status: 'SETTLED' }]);
});

test('a failed Direct Debit is outstanding, and blocks a second purchase', async () => {
  await buyByDirectDebit('Penniless Payer');
  await letBankAnswer();
  await deliver();
  const user = await server.user('sam.tarrow@example.com');
  expect((await user.get('/api/customerAccounts')).body).toMatchObject([
    { accountBalance: -price, outstandingAmount: price },
  ]);
  const second = await pricedProposal(user, (answers) => delete answers['contact-details']);
  await expect(reachCheckout(user, second)).rejects.toThrow(/402.*outstanding-balance/);
});
