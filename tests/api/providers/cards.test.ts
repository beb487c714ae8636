import Stripe from 'stripe';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { CardRefused } from '#providers/cards/card-provider.ts';
import { createStripeCards } from '#providers/cards/stripe.ts';
import { ProviderUnavailable } from '#providers/provider-unavailable.ts';
import { RefundPostponed } from '#providers/refund.ts';
import { InvalidSignature } from '#providers/webhook.ts';
import { payByCard } from '../../support/hosted-pages.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let cards: TestServer['services']['providers']['cards'];

beforeEach(async () => {
  server = await startTestServer();
  cards = server.services.providers.cards;
  await server.anyone.post('/sandbox/faults', { webhooks: 'hold' });
});
afterEach(() => server.close());

const charge = {
  amount: 4250,
  name: 'Car insurance',
  description: 'Your first month',
  statementDescriptor: 'Cover',
};

const open = (changes: object = {}) =>
  cards.openCheckout({
    reference: 'ref-1',
    email: 'ada@example.com',
    successUrl: `${server.url}/done?session={CHECKOUT_SESSION_ID}`,
    cancelUrl: `${server.url}/back`,
    currency: 'GBP',
    saveCard: false,
    charge,
    ...changes,
  });

const payments = async () => (await server.anyone.get('/sandbox/payments')).body;
const fault = (name: string, limits: object = {}) =>
  server.anyone.post('/sandbox/faults', { provider: 'stripe', fault: name, ...limits });

async function paid() {
  const { url, sessionId } = await open();
  await payByCard(url!);
  return (await cards.readCheckout(sessionId)).payment!.paymentId;
}

test.each(['4242424242424242', '4000-0082-6000-0000'])('%s pays and is not kept', async (card) => {
  const { url, sessionId, status } = await open();
  expect(status).toBe('open');
  expect(await payByCard(url!, card)).toBe(`${server.url}/done?session=${sessionId}`);
  expect(await cards.readCheckout(sessionId)).toEqual({
    sessionId,
    status: 'complete',
    payment: { paymentId: expect.stringMatching(/^pi_/), amount: 4250, currency: 'GBP' },
  });
  expect(await payments()).toMatchObject([{ reference: 'ref-1', taken: 4250, refunded: 0 }]);
});

test('a card that is to be kept is saved on a customer as it pays', async () => {
  const { url, sessionId } = await open({ saveCard: true });
  await payByCard(url!);
  expect(await cards.readCheckout(sessionId)).toMatchObject({
    payment: { amount: 4250 },
    card: { customerId: expect.stringMatching(/^cus_/), brand: 'visa', last4: '4242' },
  });
});

test('with no charge, even a card that cannot pay is saved, and nothing is taken', async () => {
  const { url, sessionId } = await open({ charge: undefined, saveCard: true });
  await payByCard(url!, '4000 0000 0000 0341');
  const checkout = await cards.readCheckout(sessionId);
  expect(checkout).toMatchObject({ status: 'complete', card: { last4: '0341' } });
  expect(checkout.payment).toBeUndefined();
  expect(await payments()).toEqual([]);
});

test.each([
  ['4000 0000 0000 0002', 'Your card was declined'],
  ['4000 0000 0000 9995', 'insufficient funds'],
  ['4000 0000 0000 9987', 'Your card was declined'],
  ['4000 0000 0000 9979', 'Your card was declined'],
  ['4000 0000 0000 0069', 'Your card has expired'],
  ['4000 0000 0000 0127', 'The CVC is incorrect'],
  ['4000 0000 0000 0119', 'could not be processed'],
  ['4000 0000 0000 0341', 'Your card was declined'],
  ['4111 1111 1111 1111', 'Enter one of the test card numbers'],
])('%s is told "%s", and another card can then pay', async (card, message) => {
  const { url, sessionId } = await open({ saveCard: true });
  await expect(payByCard(url!, card)).rejects.toThrow(message);
  expect(await cards.readCheckout(sessionId)).toEqual({ sessionId, status: 'open', url });
  expect(await payments()).toEqual([]);
  await payByCard(url!);
  expect(await payments()).toMatchObject([{ taken: 4250 }]);
});

test('a page submitted five times at once takes one payment', async () => {
  const { url } = await open();
  const returns = await Promise.all(Array.from({ length: 5 }, () => payByCard(url!)));
  expect(new Set(returns).size).toBe(1);
  expect(await payments()).toHaveLength(1);
  expect((await server.anyone.get('/sandbox/webhooks')).body).toHaveLength(2);
});

test('when paying races closing, the money is taken only if closing says so', async () => {
  for (const round of [1, 2, 3, 4, 5, 6]) {
    const reference = `race-${round}`;
    const { url, sessionId } = await open({ reference });
    const moves = [() => payByCard(url!).catch(() => {}), () => cards.closeCheckout(sessionId)];
    const results = await Promise.all((round % 2 ? moves : moves.toReversed()).map((go) => go()));
    const closed: any = results[round % 2];
    const taken = (await payments()).filter((payment: any) => payment.reference === reference);
    expect(taken).toHaveLength(closed.status === 'complete' ? 1 : 0);
  }
});

test('a closed page cannot be paid, and closing it again is harmless', async () => {
  const { url, sessionId } = await open();
  expect(await cards.closeCheckout(sessionId)).toEqual({ sessionId, status: 'expired' });
  expect(await cards.closeCheckout(sessionId)).toEqual({ sessionId, status: 'expired' });
  await expect(payByCard(url!)).rejects.toThrow('This page has expired');
});

test('closing a page that was paid gives the payment', async () => {
  const { url, sessionId } = await open();
  await payByCard(url!);
  expect(await cards.closeCheckout(sessionId)).toMatchObject({ payment: { amount: 4250 } });
});

test('a page expires after 24 hours', async () => {
  const { sessionId } = await open();
  await server.setNow('2026-12-02T11:59:00Z');
  expect((await cards.readCheckout(sessionId)).status).toBe('open');
  await server.setNow('2026-12-02T12:01:00Z');
  expect((await cards.readCheckout(sessionId)).status).toBe('expired');
});

test('a reference opens one session, and a repeat gives it as it is now', async () => {
  const [first, second] = await Promise.all([open(), open()]);
  expect(second).toEqual(first);
  await payByCard(first.url!);
  expect(await open()).toMatchObject({ sessionId: first.sessionId, payment: { amount: 4250 } });
  await expect(open({ charge: { ...charge, amount: 1 } })).rejects.toThrow('idempotency_error');
});

test('30p is the least that can be charged', async () => {
  const tooSmall = open({ charge: { ...charge, amount: 29 } });
  await expect(tooSmall).rejects.toThrow(CardRefused);
  await expect(tooSmall).rejects.toThrow('amount_too_small');
  expect((await open({ charge: { ...charge, amount: 30, description: '' } })).status).toBe('open');
});

test.each([
  ['errorBefore', '2026-12-01T12:00:00Z'],
  ['errorAfter', '2026-12-01T12:00:00Z'],
  ['accountFault', '2026-12-01T12:00:00Z'],
  ['errorAfter', '2026-12-03T12:00:00Z'],
])('a refund that met %s is made once when it is repeated at %s', async (fault, now) => {
  const request = { paymentId: await paid(), amount: 1000, reference: 'back' };
  await server.anyone.post('/sandbox/faults', { provider: 'stripe', fault, calls: 1 });
  await expect(cards.refund(request)).rejects.toThrow(ProviderUnavailable);
  await server.setNow(now);
  const [one, other] = await Promise.all([cards.refund(request), cards.refund(request)]);
  expect(one).toEqual(other);
  expect(await payments()).toMatchObject([{ refunded: 1000 }]);
});

test('refunds cannot add up to more than was paid', async () => {
  const paymentId = await paid();
  const refund = (amount: number, reference: string) =>
    cards.refund({ paymentId, amount, reference });
  expect((await refund(4000, 'a')).status).toBe('SETTLED');
  await expect(refund(251, 'b')).rejects.toThrow(CardRefused);
  await refund(250, 'c');
  expect(await payments()).toMatchObject([{ taken: 4250, refunded: 4250 }]);
});

test('a refund whose reply is lost is made once, however often it is repeated', async () => {
  const request = { paymentId: await paid(), amount: 1000, reference: 'refund-1' };
  await fault('drop', { calls: 1 });
  await expect(cards.refund(request)).rejects.toThrow(ProviderUnavailable);
  expect(await payments()).toMatchObject([{ refunded: 1000 }]);
  expect(await cards.refund(request)).toEqual(await cards.refund(request));
  expect(await payments()).toMatchObject([{ refunded: 1000 }]);
});

test('while Stripe is down, closing does not claim that the page is closed', async () => {
  const { sessionId } = await open();
  await fault('down');
  await expect(cards.closeCheckout(sessionId)).rejects.toThrow(ProviderUnavailable);
  await expect(open({ reference: 'ref-2' })).rejects.toThrow('HTTP 503');
  await fault('none');
  expect((await cards.readCheckout(sessionId)).status).toBe('open');
});

test('a wrong key is an outage, whose message does not hold the key', async () => {
  const baseUrl = `${server.url}/sandbox/stripe/`;
  cards = createStripeCards({ baseUrl, secretKey: 'sk_test_wrong', webhookSecret: 'unused' });
  await expect(open()).rejects.toThrow(
    new ProviderUnavailable('Stripe', 'it answered HTTP 401 (invalid_request_error)'),
  );
});

function signed(type: string, options: object = {}) {
  const object = { id: 'own', payment_intent: 'pi_1', metadata: { reference: 'ref-1' } };
  const payload = JSON.stringify({ type, data: { object } });
  const header = Stripe.webhooks.generateTestHeaderString({
    payload,
    secret: 'whsec_sandbox',
    ...options,
  });
  return { body: Buffer.from(payload), headers: { 'stripe-signature': header } };
}

test.each([
  ['checkout.session.completed', ['checkout ref-1']],
  ['payment_intent.succeeded', ['checkout ref-1', 'payment own']],
  ['charge.dispute.created', ['payment pi_1']],
  ['refund.updated', ['refund own']],
  ['customer.created', []],
])('%s is a hint to read %j again', (type, hints) => {
  const events = cards.readWebhook(signed(type));
  expect(events.map(({ resource, id }) => `${resource} ${id}`)).toEqual(hints);
});

async function chargerOf(number?: string) {
  const { url, sessionId } = await open({ charge: undefined, reference: `save ${number}` });
  await payByCard(url!, number);
  const { card } = await cards.readCheckout(sessionId);
  return (reference: string, amount = 4250) =>
    cards.chargeSaved({ ...card!, reference, amount, currency: 'GBP', description: 'January' });
}

test('a saved card is charged once, even if the reply is lost, and can be refunded', async () => {
  const chargeCard = await chargerOf();
  await fault('drop', { calls: 1 });
  await expect(chargeCard('january')).rejects.toThrow(ProviderUnavailable);
  const { paymentId, status } = await chargeCard('january');
  expect(status).toBe('SETTLED');
  const { refundId } = await cards.refund({ paymentId, amount: 250, reference: 'back' });
  expect(await cards.readRefund(refundId)).toEqual({ refundId, status: 'SETTLED' });
  expect(await payments()).toMatchObject([{ paymentId, taken: 4250, refunded: 250 }]);
  await expect(chargeCard('small', 29)).rejects.toThrow(CardRefused);
});

test('a decline of a saved card is a result, and says whether to try again', async () => {
  for (const [number, failure] of [
    ['4000 0000 0000 0341', { code: 'generic_decline', canRetry: true }],
    ['4000 0027 6000 3184', { code: 'authentication_required', canRetry: false }],
  ] as const) {
    const chargeCard = await chargerOf(number);
    const declined = await chargeCard(number);
    expect(declined).toMatchObject({ status: 'FAILED', failure });
    expect(await chargeCard(number)).toEqual(declined);
    expect(await cards.readPayment(declined.paymentId)).toEqual(declined);
  }
  expect(await payments()).toEqual([]);
});

test('a disputed payment fails a week later, and cannot then be refunded', async () => {
  const { paymentId } = await (await chargerOf('4000 0000 0000 0259'))('january');
  await server.anyone.post('/sandbox/clock', { now: '2026-12-07T12:00:00Z' });
  expect((await cards.readPayment(paymentId)).status).toBe('SETTLED');
  await server.anyone.post('/sandbox/clock', { now: '2026-12-08T12:00:00Z' });
  expect(await cards.readPayment(paymentId)).toMatchObject({
    status: 'FAILED',
    failure: { code: 'charged_back' },
  });
  expect(await payments()).toMatchObject([{ status: 'disputed', taken: 0 }]);
  await expect(cards.refund({ paymentId, amount: 1, reference: 'back' })).rejects.toThrow(
    RefundPostponed,
  );
});

test('a webhook that is unsigned, wrongly signed, altered or stale is refused', () => {
  const type = 'checkout.session.completed';
  for (const webhook of [
    { ...signed(type), headers: {} },
    { ...signed(type), headers: { 'stripe-signature': ['a', 'b'] } },
    { ...signed(type), body: Buffer.from('{}') },
    { ...signed(type), body: Buffer.alloc(0) },
    signed(type, { secret: 'whsec_other' }),
    signed(type, { timestamp: Math.floor(Date.now() / 1000) - 301 }),
  ]) {
    expect(() => cards.readWebhook(webhook)).toThrow(InvalidSignature);
  }
});
