import { afterEach, expect, test } from 'vitest';
import { paymentsOf } from '#server/money/payments/payments.ts';
import { car } from '../../support/api-client.ts';
import {
  billedCustomer,
  expectBooksToAgree,
  type BilledCustomer,
  type Purchase,
} from '../../support/billing.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { payByCard, signMandate } from '../../support/hosted-pages.ts';
import { returnPaths } from '../../support/purchase.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let customers: BilledCustomer[];

afterEach(async () => {
  try {
    await expectBooksToAgree(server.url, customers);
  } finally {
    await server.close();
  }
});

/** Each pays £50 a month from Monday 1 March. */
async function start(...methods: Purchase['method'][]) {
  server = await startTestServer({ now: '2027-03-01T09:00:00Z', config: flatTariff([]) });
  customers = [];
  for (const method of methods)
    customers.push(
      await billedCustomer(server.url, `payer${customers.length}@example.com`, { method }),
    );
  return customers as [BilledCustomer, BilledCustomer, BilledCustomer, BilledCustomer];
}

const liveTo = (day: string) => server.anyone.post('/sandbox/clock', { now: `${day}T10:00:00Z` });
async function jumpTo(day: string) {
  await server.setNow(`${day}T09:00:00Z`);
  await liveTo(day);
}

const owing = async (who: BilledCustomer) => (await who.account()).standing;
const settle = (who: BilledCustomer) =>
  who.client.post(`/api/stripe/settle/${who.accountId}`, returnPaths);
const changeCard = (who: BilledCustomer) =>
  who.client.post('/api/stripe/setup', { ...returnPaths, clientReference: who.accountId });
async function payOn(who: BilledCustomer, page: { body: { url: string } }) {
  await payByCard(page.body.url);
  return (await who.client.post(`${who.path}/cardReturn`)).body.outcome;
}
async function newMandate({ client, accountId }: BilledCustomer) {
  const { body } = await client.post('/api/goCardless/flows', { ...returnPaths, accountId });
  await signMandate(body.redirectUrl);
  await client.post('/api/goCardless/mandates', { redirectFlowId: body.redirectFlowId });
}
const moneyOn = async (who: BilledCustomer) =>
  (await who.statements())[1].lineItems
    .filter(({ group }) => group === 'PAYMENT')
    .map(({ type, source, status }) => `${type} ${source} ${status}`);
const textOf = async (who: BilledCustomer, subject: RegExp) =>
  (await who.mail(subject)).map(({ text }) => text).join('\n');

test('a failed debit is paid once, whenever the customer reaches for a card', async () => {
  const [prompt, waits, slow, twice] = await start('DUAL', 'DUAL', 'DUAL', 'DUAL');
  for (const each of customers) await each.bankWill('fail');
  await jumpTo('2027-04-01');
  await liveTo('2027-04-08');
  expect(await owing(prompt)).toMatchObject({ toPay: 5000, onItsWay: 0, retriesOn: '2027-04-15' });
  expect(await textOf(prompt, /We'll collect/)).toContain('before 12 April 2027');
  expect(await payOn(prompt, await settle(prompt))).toBe('PAID');
  expect(await payOn(twice, await settle(twice))).toBe('PAID');
  // Staff try the debit again from the provider's dashboard, and it cannot be stopped in time.
  await server.anyone.post('/sandbox/faults', { webhooks: 'hold' });
  const debit = (await paymentsOf(server.db, twice.accountId)).find(
    ({ status }) => status === 'FAILED',
  );
  await server.anyone.post('/sandbox/payments/retry', { paymentId: debit!.providerId });

  await server.anyone.post('/sandbox/clock', { now: '2027-04-11T22:00:00Z' });
  const openPage = await settle(slow);
  await liveTo('2027-04-12');
  expect(await payOn(slow, openPage)).toBe('PAID');
  expect(await owing(waits)).toMatchObject({ toPay: 0, onItsWay: 5000, collectsOn: '2027-04-15' });
  expect((await settle(waits)).body.code).toBe('payment-on-its-way');
  expect(await payOn(waits, await changeCard(waits))).toBe('SAVED');
  await newMandate(waits);

  await liveTo('2027-04-28');
  await server.anyone.post('/sandbox/webhooks/deliver', {});
  await liveTo('2027-04-29');
  const failed = 'PAYMENT GOCARDLESS FAILED';
  expect(await moneyOn(prompt)).toEqual([failed, 'PAYMENT STRIPE SETTLED']);
  expect(await moneyOn(waits)).toEqual([failed, 'PAYMENT GOCARDLESS SETTLED']);
  expect(await moneyOn(slow)).toEqual([failed, 'PAYMENT STRIPE SETTLED']);
  expect(await textOf(slow, /^Receipt/)).toContain("We'll stop that payment");
  expect(await moneyOn(twice)).toEqual([
    'PAYMENT STRIPE SETTLED',
    'PAYMENT GOCARDLESS SETTLED',
    'REFUND STRIPE SETTLED',
  ]);
  expect(await textOf(twice, /refunding £50\.00/)).toContain('more than you owed');
  for (const each of customers) {
    expect(await each.mail(/^Receipt: £50\.00/)).toHaveLength(1);
    expect(await each.account()).toMatchObject({ accountBalance: 0, outstandingAmount: 0 });
  }
  const dates = (await waits.statements())[1].lineItems.slice(1).map((line) => line.effectiveAt);
  expect(dates).toEqual(['2027-04-05T23:00:00.000Z', '2027-04-14T23:00:00.000Z']);
});

test('a new card pays only a sum that its holder has seen', async () => {
  const [overdue, surprised] = await start('CARD', 'CARD');
  for (const each of customers) await each.bankWill('fail');
  await jumpTo('2027-03-31');
  const earlyPage = await changeCard(surprised);
  await server.anyone.post('/sandbox/clock', { now: '2027-04-01T06:00:00Z' });
  const page = await changeCard(overdue);
  expect(await (await fetch(page.body.url)).text()).toContain('£50.00');
  expect([await payOn(overdue, page), await payOn(surprised, earlyPage)]).toEqual([
    'PAID',
    'SAVED',
  ]);
  await liveTo('2027-04-02');
  expect([await owing(overdue), await owing(surprised)]).toMatchObject([
    { overdue: 0 },
    { toPay: 5000, retriesOn: '2027-04-04' },
  ]);
  await liveTo('2027-04-04');
  expect((await owing(surprised)).overdue).toBe(0);
});

test('a cancelled mandate is told at once, a new one holds the cancellation, and a debt outlasts cover', async () => {
  const [late, gone, sooner] = await start('DUAL', 'DUAL', 'DUAL');
  await jumpTo('2027-03-20');
  for (const { accountId } of customers)
    await server.anyone.post('/sandbox/mandates/cancel', { accountId });
  await liveTo('2027-03-21');
  expect(await late.mail(/Direct Debit .* cancelled/)).toMatchObject([
    { text: expect.stringContaining('before 1 April 2027, when £50.00 is due') },
  ]);
  expect((await late.estimate()).collectionDate).toBeUndefined();

  for (const day of ['01', '13']) await jumpTo(`2027-04-${day}`);
  await newMandate(sooner);
  await liveTo('2027-04-21');
  expect(await textOf(sooner, /^Notice/)).toContain("please don't pay again");
  await newMandate(late);
  expect(await owing(late)).toMatchObject({ stage: 'ON_HOLD', toPay: 0, onItsWay: 5000 });
  await liveTo('2027-04-23');
  expect([(await late.account()).cancelsAt, (await owing(late)).stage]).toEqual([
    undefined,
    'ON_HOLD',
  ]);
  const { closing } = (await late.cancel()).body;
  // Eight of April's thirty days are unused.
  expect(closing).toMatchObject({
    refund: 1333,
    toPay: 0,
    lines: [
      { kind: 'credit', amount: -1333 },
      { kind: 'balance', amount: 5000 },
      { kind: 'onItsWay', amount: -5000 },
    ],
  });

  expect(await owing(gone)).toMatchObject({ stage: 'LEFT_OWING', toPay: 3500 });
  expect(await textOf(gone, /policy \w+ is cancelled/)).toMatch(
    /£35\.00 left to pay[^]*Pay now[^]*\/billing/,
  );
  expect((await gone.statements()).at(-1)).toMatchObject({ final: true, status: 'FAILED' });
  await payOn(gone, await settle(gone));
  expect((await gone.statements()).map(({ status }) => status)).toEqual([
    'SETTLED',
    'SETTLED',
    'SETTLED',
  ]);
});

test("a term's last month estimates the renewal's first bill, if it is to renew", async () => {
  const [stays, referred] = await start('CARD', 'CARD');
  await jumpTo('2028-02-01');
  const bill = { periodStart: '2028-03-01', periodEnd: '2028-03-31', amountDue: 5000 };
  expect(await stays.estimate()).toMatchObject({ ...bill, renewal: 'AUTOMATIC' });
  await liveTo('2028-02-03');
  const change = async (who: BilledCustomer, changed: object) => {
    const { proposalCode } = (await who.read()).renewalProposal;
    await who.client.patch(`/api/proposals/${proposalCode}`, { changes: [changed] });
  };
  await change(stays, { changeType: 'ADD_COVER', coverCode: 'legal_expenses' });
  await change(referred, car('annualMileage', 60_000));
  expect((await referred.read()).standing.cover).toMatchObject({
    renewal: 'REFERRED',
    renews: false,
    endsAt: '2028-03-01T00:00:00.000Z',
  });
  expect(await referred.estimate()).toBeUndefined();
  expect(await stays.estimate()).toMatchObject({ ...bill, amountDue: 5310, renewal: 'OFFERED' });
  await jumpTo('2028-03-01');
  expect((await stays.statements()).at(-1)).toMatchObject({ ...bill, amountDue: 5310 });
});
