import { afterEach, expect, test } from 'vitest';
import { attachMethod } from '#server/money/accounts/reminders.ts';
import { car } from '../../support/api-client.ts';
import {
  billedCustomer,
  expectBooksToAgree,
  total,
  type BilledCustomer,
  type Purchase,
} from '../../support/billing.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { payByCard } from '../../support/hosted-pages.ts';
import { returnPaths, setUpMandate } from '../../support/purchase.ts';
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

const farther = {
  id: 'miles',
  rows: [{ when: { input: 'annualMileage', above: 10_000 }, factor: 1.24 }],
  otherwise: 1,
};

/** £50 a month, or £62 over 10,000 miles. Each add-on is £3.10 a month. */
async function start(day: string, product = {}) {
  server = await startTestServer({
    now: `${day}T09:00:00Z`,
    config: flatTariff([farther], product),
  });
  customers = [];
}

async function customer(purchase?: Purchase) {
  const made = await billedCustomer(server.url, `payer${customers.length}@example.com`, purchase);
  customers.push(made);
  return made;
}

/** Lives through each day up to this one. */
const liveTo = (day: string, time = '10:00') =>
  server.anyone.post('/sandbox/clock', { now: `${day}T${time}:00Z` });
/** Does what is due on this day, as after an outage. Quicker, when nothing happens on the way. */
async function jumpTo(day: string) {
  await server.setNow(`${day}T09:00:00Z`);
  await liveTo(day);
}

const legal = { changeType: 'ADD_COVER', coverCode: 'legal_expenses' };
const linesOf = ({ lineItems }) =>
  lineItems.map(({ type, amount, subType, status }) =>
    [type, amount, subType, status === 'SETTLED' ? '' : status].filter(Boolean).join(' '),
  );
const latest = async (who: BilledCustomer) => (await who.statements()).at(-1);
const statusOf = async (who: BilledCustomer) => (await who.read()).policyDetail.policyStatus;
const refusal = ({ status, body }) => `${status} ${body.code}`;

test('cover from 31 January has one bill a month, on the 31st or the month’s last day, even after an outage', async () => {
  await start('2027-01-31');
  const sam = await customer();
  expect(await sam.account()).toMatchObject({ billingDay: 31, paymentDay: 1, accountBalance: 0 });
  await jumpTo('2027-02-28');
  expect(await latest(sam)).toMatchObject({
    status: 'PENDING',
    amountDue: 5000,
    collectionDate: '2027-03-01',
  });
  await jumpTo('2027-05-01');
  expect(
    (await sam.statements()).map((bill) => [
      bill.periodStart,
      bill.periodEnd,
      bill.subtotalBalance,
      bill.status,
    ]),
  ).toEqual([
    ['2027-01-31', '2027-02-27', 5000, 'SETTLED'],
    ['2027-02-28', '2027-03-30', 5000, 'SETTLED'],
    ['2027-03-31', '2027-04-29', 5000, 'SETTLED'],
    ['2027-04-30', '2027-05-30', 5000, 'SETTLED'],
  ]);
  expect((await sam.account()).accountBalance).toBe(0);
});

test('periods start at midnight in London on either side of a clock change', async () => {
  await start('2027-03-14');
  const spring = await customer({ startDate: '2027-03-15' });
  expect([await spring.statements(), (await spring.account()).accountBalance]).toEqual([[], 5000]);
  expect(linesOf(await spring.estimate())).toEqual(['PAYMENT -5000', 'INVOICE 5000 DRAFT']);
  await jumpTo('2027-03-15');
  expect((await spring.estimate()).createdAt).toBe('2027-04-14T23:00:00.000Z');
  await server.setNow('2027-04-14T22:50:00Z');
  await liveTo('2027-04-14', '22:59');
  expect(await spring.statements()).toHaveLength(1);
  await liveTo('2027-04-14', '23:00');
  expect(await spring.statements()).toHaveLength(2);
  await jumpTo('2027-10-15');
  expect((await (await customer()).estimate()).createdAt).toBe('2027-11-15T00:00:00.000Z');
});

test('changes and a promotion go on the next statement, as its estimate said, and Direct Debit follows its notice', async () => {
  await start('2027-03-01', {
    promotions: [{ id: 'welcome', code: 'HELLO', percent: 10, payments: 2 }],
  });
  const sam = await customer({ method: 'DUAL', request: { promoCode: 'HELLO' } });
  expect(linesOf(await latest(sam))).toEqual(['INVOICE 5000', 'CREDIT_NOTE -500', 'PAYMENT -4500']);
  await jumpTo('2027-03-22');
  await sam.change(legal);
  await sam.change(car('annualMileage', 12_000));
  const estimate = await sam.estimate();

  await server.anyone.post('/sandbox/faults', { webhooks: 'hold' });
  await jumpTo('2027-04-01');
  const bill = await latest(sam);
  expect(linesOf(bill)).toEqual([
    'INVOICE 100 add_cover',
    'CREDIT_NOTE -1613 update_asset_disclosure',
    'INVOICE 161 update_asset_disclosure',
    'INVOICE 2000 update_asset_disclosure',
    'CREDIT_NOTE -200 update_asset_disclosure',
    'INVOICE 6200',
    'INVOICE 310',
    'CREDIT_NOTE -620',
    'PAYMENT -6338 PENDING',
  ]);
  // Three working days from Thursday 1 April.
  const figures = { subtotalBalance: 6338, amountDue: 6338, collectionDate: '2027-04-06' };
  expect([estimate, bill]).toMatchObject([figures, figures]);
  expect(bill.lineItems[0]).toMatchObject({
    description: 'Legal expenses',
    subTypeDescription: 'Cover added',
    servicePeriodStart: '2027-03-22',
    servicePeriodEnd: '2027-03-31',
  });
  expect(await sam.mail(/We'll collect/)).toMatchObject([
    {
      text: expect.stringMatching(
        /£63\.38 on or just after 6 April 2027[^]*ending 11[^]*020 7946 0100/,
      ),
    },
  ]);

  await jumpTo('2027-04-08');
  await server.anyone.post('/sandbox/webhooks/deliver', { order: 'reversed', times: 2 });
  expect(await latest(sam)).toMatchObject({ status: 'SETTLED', carriedForwardBalance: 0 });
  expect(await sam.account()).toMatchObject({ accountBalance: 0, outstandingAmount: 0 });
  expect((await sam.estimate()).subtotalBalance).toBe(6510);
});

test('a failure is retried once, then brings suspension, notice and cancellation, unless it is paid', async () => {
  await start('2027-03-01');
  const [unlucky, gone, late] = [
    await customer(),
    await customer(),
    await customer({ method: 'DUAL' }),
  ];
  await unlucky.bankWill('fail');
  await gone.bankWill('fail', 5);
  await server.anyone.post('/sandbox/mandates/cancel', { accountId: late.accountId });
  await jumpTo('2027-04-01');
  for (const each of customers) {
    expect(await each.account()).toMatchObject({
      outstandingAmount: 5000,
      suspendsAt: '2027-04-14T23:00:00.000Z',
    });
    expect(await latest(each)).toMatchObject({ status: 'FAILED', amountOutstanding: 5000 });
  }
  await jumpTo('2027-04-04');
  expect(linesOf(await latest(unlucky))).toEqual([
    'INVOICE 5000',
    'PAYMENT -5000 FAILED',
    'PAYMENT -5000',
  ]);
  await jumpTo('2027-04-14');
  expect((await gone.account()).accountStatus).toBe('ACTIVE');
  await liveTo('2027-04-15');
  expect(await gone.account()).toMatchObject({
    accountStatus: 'SUSPENDED',
    cancelsAt: '2027-04-21T23:00:00.000Z',
  });
  expect(await gone.mail(/Notice/)).toMatchObject([
    { text: expect.stringContaining('22 April 2027') },
  ]);

  await jumpTo('2027-04-21');
  const { mandateId } = await setUpMandate(late.client, {} as never);
  const visit = { now: new Date('2027-04-21T10:00:00Z'), today: '2027-04-21' };
  await server.db.transaction((tx) => attachMethod(tx, visit, late.accountId, mandateId));
  await liveTo('2027-04-29');
  expect([await statusOf(late), await late.account()]).toMatchObject([
    'ACTIVE',
    { accountStatus: 'ACTIVE', outstandingAmount: 0 },
  ]);
  expect(await late.mail(/paid up/)).toHaveLength(1);

  // Nine of April's thirty days were not covered.
  expect([await statusOf(gone), (await gone.account()).outstandingAmount]).toEqual([
    'CANCELLED',
    3500,
  ]);
  const [, april, last] = await gone.statements();
  expect(linesOf(april)).toEqual(['INVOICE 5000', 'PAYMENT -5000 FAILED', 'PAYMENT -5000 FAILED']);
  expect([linesOf(last), last.final, await gone.estimate()]).toEqual([
    ['CREDIT_NOTE -1500 remove_cover'],
    true,
    undefined,
  ]);
  expect(await gone.mail(/is cancelled/)).toMatchObject([
    { text: expect.stringContaining('was not paid') },
  ]);
});

test('a late failure and a chargeback are reversals, and only the first is tried again', async () => {
  await start('2027-03-01');
  const [debit, card] = [await customer({ method: 'DUAL' }), await customer()];
  await debit.bankWill('failLate');
  await card.bankWill('chargeBack');
  await server.anyone.post('/sandbox/faults', { webhooks: 'repeat' });
  await jumpTo('2027-04-01');
  for (const day of ['07', '09', '20']) await jumpTo(`2027-04-${day}`);
  await jumpTo('2027-04-28');
  const reversed = ['INVOICE 5000', 'PAYMENT -5000', 'PAYMENT_REVERSAL 5000'];
  expect(linesOf(await latest(debit))).toEqual([...reversed, 'PAYMENT -5000']);
  expect(linesOf(await latest(card))).toEqual(reversed);
  expect([await debit.account(), await card.account()]).toMatchObject([
    { outstandingAmount: 0, accountStatus: 'ACTIVE' },
    { outstandingAmount: 5000, accountStatus: 'SUSPENDED' },
  ]);
});

test('a charge whose reply is lost is made once, and a debit settles though no webhook comes', async () => {
  await start('2027-03-01');
  const [card, debit] = [await customer(), await customer({ method: 'DUAL' })];
  await server.anyone.post('/sandbox/faults', {
    webhooks: 'hold',
    provider: 'stripe',
    fault: 'drop',
    calls: 1,
  });
  await jumpTo('2027-04-01');
  await jumpTo('2027-04-12');
  for (const each of [card, debit])
    expect(linesOf(await latest(each))).toEqual(['INVOICE 5000', 'PAYMENT -5000']);
});

test('cover that never ran costs nothing: a card is refunded, and a first Direct Debit is stopped or sent back', async () => {
  await start('2027-03-01', { cancellation: { rule: 'CoolingOff', start: 'Bind', days: 14 } });
  const [ahead, stopped, tooLate] = [
    await customer({ startDate: '2027-03-20' }),
    await customer({ method: 'DIRECT_DEBIT' }),
    await customer({ method: 'DIRECT_DEBIT' }),
  ];
  for (const [each, closing] of [
    [ahead, { refund: 5000, stopped: 0 }],
    [stopped, { refund: 0, stopped: 5000 }],
  ] as const) {
    const { body: drawn } = await each.cancel();
    expect(drawn.closing).toMatchObject({ ...closing, offset: 0, toPay: 0 });
    await each.commit(drawn);
  }
  await liveTo('2027-03-04');
  expect((await tooLate.commit((await tooLate.cancel()).body)).body.amountDue).toBe(-5000);
  await jumpTo('2027-03-21');
  const voided = 'CREDIT_NOTE -5000 remove_cover';
  expect((await Promise.all(customers.map(latest))).map(linesOf)).toEqual([
    ['PAYMENT -5000', 'REFUND 5000'],
    [voided],
    [voided, 'PAYMENT -5000', 'REFUND 5000'],
  ]);
  for (const each of customers)
    expect(await each.account()).toMatchObject({ accountBalance: 0, outstandingAmount: 0 });
  expect(await ahead.mail(/refunding £50\.00/)).toHaveLength(1);
});

test('a single payment is invoiced once, and its changes are paid or refunded at once', async () => {
  await start('2027-03-01', { paymentSchedules: ['SINGLE_PAYMENT'] });
  const sam = await customer();
  expect([(await sam.account()).paymentDay, await sam.estimate()]).toEqual([undefined, undefined]);
  expect(refusal(await sam.client.put(`${sam.path}/paymentDay`, { paymentDay: 5 }))).toBe(
    '409 no-payment-day',
  );
  // Half of the term's 366 days are left.
  await jumpTo('2027-08-31');
  const { body: drawn } = await sam.adjust(legal);
  await payByCard(
    (await sam.client.post(`/api/stripe/checkout/mta/${drawn.adjustmentId}`, returnPaths)).body.url,
  );
  await sam.commit(drawn);
  await sam.commit((await sam.cancel()).body);
  await liveTo('2027-09-01');
  expect((await sam.statements()).map((bill) => linesOf(bill).toSorted())).toEqual([
    ['INVOICE 60000', 'PAYMENT -1860', 'PAYMENT -60000'],
    ['INVOICE 1860 add_cover'],
    [
      'CREDIT_NOTE -1860 remove_cover',
      'CREDIT_NOTE -30000 remove_cover',
      'REFUND 1860',
      'REFUND 30000',
    ],
  ]);
});

test('less than a provider takes is carried to the next statement, or written off when there is none', async () => {
  await start('2027-03-01', {
    promotions: [{ id: 'welcome', code: 'HELLO', amount: 4980, payments: 3 }],
  });
  const [stays, leaves] = [
    await customer({ request: { promoCode: 'HELLO' } }),
    await customer({ request: { promoCode: 'HELLO' } }),
  ];
  await leaves.commit((await leaves.cancel({ effectiveAt: '2027-03-31' })).body);
  await jumpTo('2027-04-01');
  expect(await stays.statements()).toMatchObject([
    { amountDue: 0, carriedForwardBalance: 20 },
    { amountDue: 40, carriedForwardBalance: 0 },
  ]);
  // The last day's 161p of cover and 161p of discount cancel out.
  expect([linesOf(await latest(leaves)).at(-1), (await leaves.account()).accountBalance]).toEqual([
    'CREDIT_JOURNAL -20',
    0,
  ]);
});

test('the payment day moves when a bill is collected, and the billing day what it covers', async () => {
  await start('2027-03-01');
  const [sam, other] = [await customer(), await customer()];
  const choose = (body, who = sam) => who.client.put(`${sam.path}/paymentDay`, body);
  expect((await choose({ policyId: sam.policyId, paymentDay: 10 })).body.paymentDay).toBe(10);
  const refused = [
    await choose({ paymentDay: 29 }),
    await choose({ paymentDay: 5, policyId: other.policyId }),
    await choose({ paymentDay: 5 }, other),
    await other.client.get(`${sam.path}/statements`),
  ];
  expect(refused.map(({ status }) => status)).toEqual([400, 404, 404, 404]);

  const [admin, finance] = [
    await server.admin(sam.userId),
    await server.admin(sam.userId, ['access:finance']),
  ];
  const move = (who) => who.post(`/api/policies/${sam.policyId}/billingDay`, { billingDay: 16 });
  expect([(await move(sam.client)).status, (await move(admin)).body.billingDay]).toEqual([403, 16]);
  await jumpTo('2027-04-06');
  // Fifteen of April's thirty days bridge the gap, and ten of them are left.
  expect(await latest(sam)).toMatchObject({
    periodEnd: '2027-04-15',
    amountDue: 2500,
    status: 'PENDING',
    collectionDate: '2027-04-10',
  });
  expect((await sam.change(legal)).amountDue).toBe(103);
  expect(await sam.estimate()).toMatchObject({
    periodStart: '2027-04-16',
    periodEnd: '2027-05-15',
    amountDue: 5413,
  });

  await sam.bankWill('fail');
  await jumpTo('2027-04-10');
  expect(refusal(await move(admin))).toBe('409 billing-day-fixed');
  expect((await admin.get(`${sam.path}/ledger`)).status).toBe(403);
  const { body: ledger } = await finance.get(`${sam.path}/ledger`);
  expect(ledger.map(({ balance }) => balance)).toEqual([5000, 0, 2500, 2603]);
  const { body: all } = await finance.get(`${sam.path}/ledger?unposted=true`);
  expect(all.map(({ status }) => status).join(' ')).toBe('POSTED POSTED POSTED POSTED FAILED');
  expect(ledger[0].postings).toEqual([
    { book: 'customer', amount: 5000 },
    { book: 'premium', amount: -4464 },
    { book: 'tax', amount: -536 },
  ]);
});

test('a cancellation promises as a refund only what the provider then pays back', async () => {
  await start('2027-03-01');
  const [atOnce, nextMonth, withAddOn, latePayer, debtor] = [
    await customer(),
    await customer(),
    await customer(),
    await customer(),
    await customer(),
  ];
  await latePayer.client.put(`${latePayer.path}/paymentDay`, { paymentDay: 25 });
  await debtor.bankWill('fail', 9);
  await jumpTo('2027-04-11');
  await withAddOn.change(legal);
  const square = { refund: 0, offset: 0, stopped: 0, onItsWay: 0, toPay: 0, inArrears: false };
  // April has 30 days and May 31. The add-on, which is not yet billed, was charged for 20 days: £2.07.
  const cases = [
    [atOnce, undefined, { refund: 3333 }, /due £33\.33 back/],
    [
      nextMonth,
      '2027-05-11',
      { offset: 3387, toPay: 1613 },
      /£33\.87.* off your final bill.*£16\.13 left/,
    ],
    [
      withAddOn,
      '2027-04-21',
      { refund: 1563, offset: 207 },
      /£2\.07.* off your final bill.*£15\.63 back/,
    ],
    [latePayer, '2027-04-28', { refund: 500, toPay: 5000 }, /£50\.00 left.*£5\.00 back/],
    [
      debtor,
      undefined,
      { offset: 3333, toPay: 1667, inArrears: true },
      /£33\.33.* off what you owe/,
    ],
  ] as const;
  for (const [each, effectiveAt, closing] of cases) {
    const { body: drawn } = await each.cancel({ effectiveAt });
    const { lines, ...figures } = drawn.closing;
    expect(figures).toEqual({ ...square, ...closing });
    expect(total(lines.map(({ amount }) => amount))).toBe(-figures.refund || figures.toPay);
    expect((await each.commit(drawn)).body.closing).toEqual(drawn.closing);
  }
  await jumpTo('2027-04-26');
  await jumpTo('2027-05-12');
  const { body: moved } = await server.anyone.get('/sandbox/payments');
  expect(
    moved
      .map(({ refunded }) => refunded)
      .filter(Boolean)
      .toSorted((a, b) => a - b),
  ).toEqual([500, 1563, 3333]);
  for (const [each, , closing, words] of cases) {
    const { refund } = { ...square, ...closing };
    const lines = (await each.statements()).flatMap(({ lineItems }) => lineItems);
    expect(total(lines.filter(({ type }) => type === 'REFUND').map(({ amount }) => amount))).toBe(
      refund,
    );
    const [ending] = (await each.client.get(`/api/policies/${each.policyId}/history`)).body;
    expect(ending.closing.refund).toBe(refund);
    const [{ text }] = await each.mail(/is cancelled/);
    expect([words.test(text), / back\./.test(text)]).toEqual([true, refund > 0]);
  }
  expect(await latest(debtor)).toMatchObject({ status: 'FAILED', owedFromEarlier: 1667 });
});
