// What is asked again at the moment of binding, and what a sale does not have to wait for.
import { afterEach, expect, test, vi } from 'vitest';
import { apiClient, car, pricedProposal, priceOf } from '../../support/api-client.ts';
import type { ConfigEdits } from '../../support/config-folder.ts';
import { payByCard } from '../../support/hosted-pages.ts';
import { newDriver, policyholder } from '../../support/policy.ts';
import { cardPage, reachCheckout, returnPaths, setUpMandate } from '../../support/purchase.ts';
import { flatPrice } from '../../support/sales-config.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
afterEach(() => server.close());

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 200 });
const setFaults = (faults) => server.anyone.post('/sandbox/faults', faults);
const kept = async () =>
  (await server.anyone.get('/sandbox/payments')).body.map(
    ({ taken, refunded }) => taken - refunded,
  );

async function onCardPage() {
  server = await startTestServer({ config: flatPrice() });
  const visitor = await server.visitor();
  const proposal = await pricedProposal(visitor);
  await reachCheckout(visitor, proposal);
  await setFaults({ webhooks: 'hold' });
  const page = new URL(await cardPage(visitor, proposal)).pathname;
  const sam = () => apiClient(server.url, visitor.token);
  return {
    proposal,
    sam,
    pay: () => payByCard(server.url + page),
    bind: async (method = 'CARD') => (await sam().post(`${proposal.path}/bind`, { method })).body,
  };
}

async function publish(config: ConfigEdits) {
  await server.close();
  server = await startTestServer({ config, keepData: true });
}

test.each([
  ['checkout-disabled', 'stopped selling', () => publish(flatPrice({ disabled: true }))],
  ['account-conflict', 'now has an account', () => server.user('sam.tarrow@example.com')],
  ['proposal-changed', 'quote changed', () => publish(flatPrice({ wordingVersion: 'next' }))],
])('a payment that meets %s is refunded, with the reason', async (code, words, spoil) => {
  const { pay, bind } = await onCardPage();
  await spoil();
  await pay();
  expect(await bind()).toMatchObject({ code: 'payment-refunded', errors: [{ code }] });
  await eventually(async () => expect(await kept()).toEqual([0]));
  await eventually(async () =>
    expect((await server.anyone.get('/sandbox/inbox')).body[0].text).toContain(words),
  );
});

test('a disabled scheme sells nothing', async () => {
  const { proposal, sam, bind } = await onCardPage();
  await setUpMandate(sam(), proposal);
  await publish(flatPrice({ disabled: true }));
  expect((await sam().get(`${proposal.path}/checkout`)).body.disabled).toBe(true);
  expect((await bind('DIRECT_DEBIT')).code).toBe('checkout-disabled');
  await expect(cardPage(sam(), proposal)).rejects.toThrow(/checkout-disabled/);
});

test('a release that rewords a mail leaves the terms and the card page standing', async () => {
  const { proposal, sam, pay, bind } = await onCardPage();
  await publish({
    ...flatPrice(),
    'halden/content/en/mail/saved-quote.liquid': 'Subject: Saved\n\nKept.',
  });
  const { revision, configHash } = (await sam().get(proposal.path)).body;
  expect(revision).toBe(proposal.first.revision);
  expect(configHash).not.toBe(proposal.first.configHash);
  await pay();
  expect((await bind()).status).toBe('POLICY');
  expect(await kept()).toEqual([10_005]);
});

test('a release that changes the price voids the terms', async () => {
  const { proposal, sam } = await onCardPage();
  await publish({
    'uk-motor/tariffs/standard.json': (json) => (json.lines[0] = { id: 'main', base: 240_000 }),
  });
  expect(priceOf((await sam().get(proposal.path)).body)).toBe(20_000);
  expect((await sam().get(`${proposal.path}/checkout`)).body.outstandingSteps).toEqual(['terms']);
});

test('a Direct Debit binds while the card provider is down, and a card page paid too is refunded', async () => {
  const { proposal, sam, pay, bind } = await onCardPage();
  await setUpMandate(sam(), proposal);
  await pay();
  await setFaults({ provider: 'stripe', fault: 'down' });
  expect((await bind('DIRECT_DEBIT')).status).toBe('POLICY');
  await setFaults({ provider: 'stripe', fault: 'none' });
  await server.anyone.post('/sandbox/webhooks/deliver', {});
  await eventually(async () =>
    expect((await server.anyone.get('/sandbox/payments')).body).toContainEqual(
      expect.objectContaining({ taken: 10_005, refunded: 10_005 }),
    ),
  );
});

test.each(['verify', 'id-check'])('ten calls to %s at once buy one check', async (step) => {
  server = await startTestServer();
  const sam = await server.visitor();
  const { path } = await pricedProposal(sam);
  const bought = vi.spyOn(server.services.providers.identity, 'startCheck');
  const replies = await Promise.all(Array.from({ length: 10 }, () => sam.put(`${path}/${step}`)));
  expect(replies.map(({ body }) => body.isClear)).toEqual(Array(10).fill(true));
  expect(bought).toHaveBeenCalledTimes(1);
});

async function withAbandonedPage() {
  server = await startTestServer({ config: flatPrice({ paymentSchedules: ['SINGLE_PAYMENT'] }) });
  const policy = await policyholder(server.url);
  const { body: dearer } = await policy.adjust({
    changeType: 'ADD_COVER',
    coverCode: 'excess_assist',
  });
  await policy.client.post(`/api/stripe/checkout/mta/${dearer.adjustmentId}`, returnPaths);
  return { policy, dearer };
}

test('with the card provider down, only a change that must be paid for has to wait', async () => {
  const { policy, dearer } = await withAbandonedPage();
  await setFaults({ provider: 'stripe', fault: 'down' });
  expect((await policy.commit(dearer)).status).toBe(503);
  expect((await policy.change(car('annualMileage', 9000))).confirmed).toBe(true);
  expect((await policy.commit((await policy.cancel()).body)).body.confirmed).toBe(true);
});

test('a new driver is screened once, however many confirm the change', async () => {
  server = await startTestServer();
  const policy = await policyholder(server.url);
  const { body } = await policy.adjust(...newDriver({ firstName: 'Alex' }));
  const bought = vi.spyOn(server.services.providers.identity, 'startCheck');
  const replies = await Promise.all(Array.from({ length: 5 }, () => policy.commit(body)));
  expect(replies.map((reply) => reply.body.confirmed)).toEqual(Array(5).fill(true));
  expect(bought).toHaveBeenCalledTimes(1);
});
