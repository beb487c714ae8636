// £600 a year from 1 April, so that a month is £50 and April has 30 days.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { car, pricedProposal } from '../../support/api-client.ts';
import { billedCustomer, expectBooksToAgree, holderOf, total } from '../../support/billing.ts';
import type { BilledCustomer } from '../../support/billing.ts';
import { charges, withCharges } from '../../support/charges.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { buy } from '../../support/purchase.ts';
import { startTestServer, type TestServer } from '../server.ts';

const milesAbove = (above: number) => ({ input: 'annualMileage', above });
const mileage = { id: 'miles', rows: [{ when: milesAbove(10_000), factor: 1.5 }], otherwise: 1 };
const fees = [
  ...charges.fees.map((fee) => (fee.on === 'adjustment' ? { ...fee, unless: ['samePrice'] } : fee)),
  { id: 'box', on: 'purchase', amount: 900, when: milesAbove(15_000) },
];
const schedules = { paymentSchedules: ['MONTHLY', 'SINGLE_PAYMENT'] };
const legal = { changeType: 'ADD_COVER', coverCode: 'legal_expenses' };
const purchases = {
  stays: {},
  leaves: {},
  coolsOff: {},
  neverStarts: { startDate: '2027-04-20' },
  defaults: {},
  single: { schedule: 'SINGLE_PAYMENT' },
  waived: { schedule: 'SINGLE_PAYMENT' },
} as const;

let server: TestServer;
const who = {} as Record<keyof typeof purchases | 'spared', BilledCustomer>;

beforeAll(async () => {
  const config = withCharges(flatTariff([mileage], schedules), { fees });
  server = await startTestServer({ now: '2027-04-01T09:00:00Z', config });
  for (const [name, purchase] of Object.entries(purchases))
    who[name] = await billedCustomer(server.url, `${name.toLowerCase()}@example.com`, purchase);
});
afterAll(() => server.close());

const goTo = (day: string) => server.anyone.post('/sandbox/clock', { now: `${day}T12:00:00Z` });
const staffFor = ({ userId }) => server.admin(userId, ['access:finance', 'action:waive-fees']);
const ledgerOf = async (one: BilledCustomer) =>
  (await (await staffFor(one)).get(`${one.path}/ledger`)).body;
const waive = async (one: { userId: string }, waiver: object) =>
  (await staffFor(one)).post('/api/feeWaivers', { note: 'Our mistake', ...waiver });
const billed = ({ lineItems }) =>
  lineItems.filter(({ group }) => group === 'INVOICE').map((one) => [one.description, one.amount]);

async function booksOf(one: BilledCustomer) {
  const books: Record<string, number> = {};
  for (const { book, amount } of (await ledgerOf(one)).flatMap(({ postings }) => postings))
    books[book] = (books[book] ?? 0) + amount;
  return books;
}

async function quoteFor(email: string, annualMileage: number) {
  const client = await server.user(email);
  const proposal = await pricedProposal(client, (answers) => {
    delete answers['contact-details'];
    answers['your-car'].annualMileage = annualMileage;
  });
  return { client, proposal };
}

describe('at purchase', () => {
  test('a quote gives the terms of credit and the fees for its answers, and no commission', async () => {
    const { quote } = await (await quoteFor('low@example.com', 8000)).proposal.read();
    expect(quote.availablePaymentSchedules.map(({ instalments }) => instalments)).toEqual([
      {
        cashPrice: 60_000,
        deposit: 11_996,
        payments: Array(11).fill(4713),
        credit: 48_004,
        charge: 3839,
        totalPayable: 63_839,
        interestPercent: 8.7,
        apr: 16.8,
      },
      undefined,
    ]);
    expect(quote.fees).toMatchObject([{ name: 'Set-up fee', amount: 2500 }]);
    const high = await (await quoteFor('high@example.com', 16_000)).proposal.read();
    expect(high.quote.fees.map(({ id }) => id)).toEqual(['purchase', 'box']);
    const seen = [high, await who.stays.read(), await who.stays.statements()];
    expect(JSON.stringify(seen)).not.toMatch(/commission/i);
  });

  test('checkout takes the deposit and the fee, which are lines of the first bill', async () => {
    const [first] = await who.stays.statements();
    expect(billed(first)).toEqual([
      ['Set-up fee', 2500],
      ['Car insurance', 5000],
      ['Deposit towards later months', 6996],
    ]);
    expect(first).toMatchObject({ status: 'SETTLED', taxAmount: 536, carriedForwardBalance: 0 });
    // 15% of £44.64.
    expect(await booksOf(who.stays)).toMatchObject({ commission: 670, STRIPE: 14_496 });
    const [{ text }] = await who.stays.mail(/is confirmed/);
    expect(text.replaceAll(/\s+/g, ' ')).toMatch(/Set-up fee: £25.00.*£119.96.*£47.13.*16.8% APR/);
  });

  test('a fee waived on a quote is not taken, and the ledger shows both lines', async () => {
    const { client, proposal } = await quoteFor('spared@example.com', 8000);
    const waiver = { subject: 'proposal', id: proposal.code, note: 'Goodwill' };
    const unpermitted = await server.admin(client.userId);
    for (const caller of [client, unpermitted])
      expect((await caller.post('/api/feeWaivers', waiver)).status).toBe(403);
    expect((await waive(client, { ...waiver, note: ' ' })).status).toBe(400);
    expect((await waive(client, waiver)).body).toEqual({ amount: 2500 });
    const bought = await buy(client, proposal, 'CARD');
    who.spared = await holderOf(server.url, 'spared@example.com', client, bought);
    expect(billed((await who.spared.statements())[0])).toContainEqual([
      'Set-up fee, waived',
      -2500,
    ]);
    expect(await booksOf(who.spared)).toMatchObject({ fees: 0, STRIPE: 11_996 });
  });

  test('a fee waived after it was paid is refunded once', async () => {
    const { transactionId } = (await ledgerOf(who.waived)).find(({ waivable }) => waivable);
    const waiver = { subject: 'account', id: who.waived.accountId, transactionId };
    const replies = await Promise.all([waive(who.waived, waiver), waive(who.waived, waiver)]);
    expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 409]);
    await goTo('2027-04-02');
    expect(await booksOf(who.waived)).toMatchObject({ fees: 0, customer: 0, STRIPE: 60_000 });
  });
});

describe('in the first 14 days', () => {
  test('a policy that is not taken up is refunded whole', async () => {
    const { body } = await who.neverStarts.cancel();
    expect(body).toMatchObject({ amountDue: -14_496, closing: { refund: 14_496 } });
    await who.neverStarts.commit(body);
    await goTo('2027-04-10');
    expect(await booksOf(who.neverStarts)).toMatchObject({ fees: 0, customer: 0, STRIPE: 0 });
  });

  test('cancelling costs only the days of cover', async () => {
    const { body } = await who.coolsOff.cancel();
    expect(body.fees).toBeUndefined();
    expect(body.closing.lines).toEqual([
      { kind: 'credit', amount: -3500 },
      { kind: 'deposit', amount: -6996 },
      { kind: 'feesReturned', amount: -2500 },
    ]);
    expect((await who.coolsOff.commit(body)).body.closing).toEqual(body.closing);
    await goTo('2027-04-16');
    expect(await booksOf(who.coolsOff)).toMatchObject({ fees: 0, deposits: 0, STRIPE: 1500 });
  });
});

describe('during the term', () => {
  test('a change is charged its fee once, unless the tariff makes it free', async () => {
    expect(await who.stays.change(car('annualMileage', 9000))).toMatchObject({ amountDue: 0 });
    const { body } = await who.stays.adjust(legal);
    expect(body).toMatchObject({ prorataPremium: 155, amountDue: 1655 });
    await Promise.all([who.stays.commit(body), who.stays.commit(body)]);
    // 8% of £53.10 less £6.36.
    expect(billed(await who.stays.estimate()).map(([, amount]) => amount)).toEqual([
      155, 1500, 5000, 310, 374, -636,
    ]);
  });

  test('a waiver before confirming takes the fee off what the card must pay', async () => {
    const { body } = await who.single.adjust(legal);
    await waive(who.single, { subject: 'adjustment', id: body.adjustmentId });
    const after = await who.single.client.get(`/api/policyAdjustments/${body.adjustmentId}`);
    expect(after.body).toMatchObject({
      amountDue: body.amountDue - 1500,
      fees: [{ waived: true }],
    });
  });

  test('cancelling gives back the unused deposit and charge, less the fee', async () => {
    await who.defaults.bankWill('fail', 9);
    await goTo('2027-05-17');
    const { body } = await who.leaves.cancel();
    // 15 of May's 31 days, of £50 and of £3.49.
    expect(body.closing.lines).toEqual([
      { kind: 'credit', amount: -2419 - 169 },
      { kind: 'deposit', amount: -6360 },
      { kind: 'fees', amount: 5000 },
    ]);
    expect((await who.leaves.commit(body)).body.closing).toEqual(body.closing);
    await goTo('2027-06-10');
    expect(await booksOf(who.leaves)).toMatchObject({
      customer: 0,
      deposits: 0,
      credit_charges: -180,
      fees: -7500,
      commission: 670 + 670 - 324,
      STRIPE: 5000 + 2581 + 180 + 7500,
    });
    expect((await who.leaves.mail(/is cancelled/))[0].text).toContain('£50.00');
  });

  test('a cancellation for arrears has no fee', async () => {
    expect((await who.defaults.read()).policyDetail.policyStatus).toBe('CANCELLED');
    expect(await booksOf(who.defaults)).toMatchObject({ fees: -2500, deposits: 0, customer: 0 });
  });

  test('a fee larger than the refund does not hold up a cancellation', async () => {
    await goTo('2028-03-22');
    const { body } = await who.single.cancel();
    // 10 of 366 days.
    expect(body).toMatchObject({ paymentRequired: false, closing: { toPay: 5000 - 1639 } });
    expect((await who.single.commit(body)).body.confirmed).toBe(true);
  }, 60_000);
});

test('a term comes to its total payable, and the next opens with its fee and deposit', async () => {
  expect(await booksOf(who.spared)).toMatchObject({ deposits: 0, STRIPE: 63_839 });
  const [notice] = await who.spared.mail(/renews on/);
  expect(notice.text.replaceAll(/\s+/g, ' ')).toMatch(/16.8% APR.*Renewal fee: £10.00/);
  const estimate = await who.spared.estimate();
  await goTo('2028-04-02');
  const opening = billed((await who.spared.statements()).at(-1));
  expect(opening).toEqual(billed(estimate));
  expect(total(opening.map(([, amount]) => amount))).toBe(1000 + 11_996);
  await expectBooksToAgree(server.url, Object.values(who));
});
