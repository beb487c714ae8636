import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { pricedProposal, quote, startProposal, type ApiClient } from '../../support/api-client.ts';
import { readDocument, textOf } from '../../support/documents.ts';
import { buy, reachCheckout } from '../../support/purchase.ts';
import { flatPrice } from '../../support/sales-config.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let sam: ApiClient;

const promotions = [
  { id: 'welcome', code: 'WELCOME10', percent: 10, payments: 3 },
  { id: 'retailer', code: 'RETAILER', amount: 1500, payments: 6, activationCodes: ['HALDEN-4827'] },
  { id: 'autumn', code: 'AUTUMN', percent: 5, payments: 1, lastDay: '2026-11-30' },
  {
    id: 'advent',
    code: 'ADVENT',
    percent: 20,
    payments: 1,
    firstDay: '2026-12-01',
    lastDay: '2026-12-01',
  },
  { id: 'spring', code: 'SPRING', percent: 5, payments: 1, firstDay: '2026-12-02' },
  { id: 'free', code: 'FREE', amount: 50_000, payments: 1 },
];

beforeAll(async () => {
  server = await startTestServer({
    config: {
      ...flatPrice({ promotions, paymentSchedules: ['MONTHLY', 'SINGLE_PAYMENT'] }),
      'halden/wording/en/product.json': (json) => {
        for (const { id } of promotions) json.promotions[id] ??= { name: id, terms: ['Terms'] };
      },
    },
  });
  sam = await server.visitor();
});
afterAll(() => server.close());

const priced = (promoCode?: string) => pricedProposal(sam, undefined, 'standard', { promoCode });
const scheduleOf = (proposal) => proposal.quote.availablePaymentSchedules.find((s) => s.active);
const dueOn = (proposal) => scheduleOf(proposal).totals.discountedAmount;
const activate = ({ path }, promotionActivationCode: string, id = 'retailer', client = sam) =>
  client.patch(`${path}/promotions/${id}`, { promotionActivationCode });
const enter = ({ path }, promoCode: string) => sam.put(`${path}/promoCode`, { promoCode });

test('a code typed on a quote applies, and one that gives nothing leaves it be', async () => {
  const proposal = await priced();
  expect(dueOn((await enter(proposal, ' welcome10 ')).body)).toBe(9004);
  for (const [typed, code] of [
    ['AUTUMN', 'ended'],
    ['SPRING', 'unknown'],
    ['NOPE', 'unknown'],
  ])
    expect((await enter(proposal, typed)).body.errors).toMatchObject([{ path: 'promoCode', code }]);
  expect(dueOn(await proposal.read())).toBe(9004);

  await enter(proposal, 'RETAILER');
  await activate(proposal, 'HALDEN-4827');
  expect(dueOn((await enter(proposal, 'RETAILER')).body)).toBe(8505);
});

test('anyone can ask what a code is worth, and learns no activation code', async () => {
  const ask = async (code: string) =>
    (await server.anyone.get(`/api/promotions?promoCode=${code}`)).body;
  expect(await ask('retailer')).toMatchObject([{ promotion: { status: 'AWAITING_ACTIVATION' } }]);
  expect(JSON.stringify(await ask('retailer'))).not.toContain('4827');
  expect(await ask('SPRING')).toEqual([]);
});

const select = (paymentScheduleType) => ({
  changeType: 'SELECT_PAYMENT_SCHEDULE',
  paymentScheduleType,
});

test('a promo code, in any case, adds a discount line and leaves the totals undiscounted', async () => {
  const { first } = await priced(' welcome10 ');
  expect(first.quote.promotion).toMatchObject({
    status: 'APPLIED',
    promoId: 'welcome',
    name: 'Welcome offer',
  });
  expect(first.quote.promotion.terms[0]).toBe(
    'You get 10% off each of your first 3 monthly payments.',
  );
  // 10% of 10,005 is 1,000.5. Of 1,001, tax is 107.25; of 10,005 it is 1,071.96.
  expect(scheduleOf(first).premiumBreakdown[1]).toEqual({
    coverType: 'DISCOUNT',
    coverGroup: 'welcome',
    tag: 'discount',
    active: true,
    premium: -894,
    taxAmount: -107,
    totalPremium: -1001,
    payments: 3,
    endAt: '2027-03-01T00:00:00.000Z',
  });
  expect(scheduleOf(first).totals).toEqual({
    premium: 8933,
    taxAmount: 1072,
    totalPremium: 10_005,
    discountedAmount: 9004,
  });
});

test('the PROMOTION section is only for a quote with a promo code', async () => {
  const ids = async (promoCode?: string) =>
    (await (await startProposal(sam, { promoCode })).read()).sections.map(({ id }) => id).slice(1);
  const five = ['your-car', 'about-you', 'additional-drivers', 'contact-details', 'your-cover'];
  expect(await ids()).toEqual([...five, 'start-date']);
  expect(await ids(' ')).toEqual([...five, 'start-date']);
  expect(await ids('RETAILER')).toEqual([...five, 'promotion', 'start-date']);
});

test.each([
  ['NONSENSE', 'UNKNOWN'],
  ['SPRING', 'UNKNOWN'],
  ['AUTUMN', 'ENDED'],
  ['RETAILER', 'AWAITING_ACTIVATION'],
])('%s is %s, and the quote has its full price', async (code, status) => {
  const { first } = await priced(code);
  expect([first.status, first.quote.promotion.status, dueOn(first)]).toEqual([
    'QUOTE',
    status,
    10_005,
  ]);
});

test('a discount stops at the main line, and leaves optional covers to pay', async () => {
  const proposal = await priced('FREE');
  expect(dueOn(proposal.first)).toBe(0);
  const { body } = await proposal.change({ changeType: 'ADD_COVER', coverCode: 'legal_expenses' });
  expect(dueOn(body)).toBe(249);
});

describe('an activation code', () => {
  test('that is wrong is a field error, and changes nothing', async () => {
    const proposal = await priced('RETAILER');
    const { status, body } = await activate(proposal, 'HALDEN-0000');
    expect([status, body.errors]).toMatchObject([
      422,
      [{ path: 'promotionActivationCode', code: 'wrongActivationCode' }],
    ]);
    expect(await proposal.read()).toEqual(proposal.first);
  });

  test('that is right takes £15 off until summer time, and voids accepted terms', async () => {
    const proposal = await priced('RETAILER');
    await reachCheckout(sam, proposal);
    const { body } = await activate(proposal, ' halden-4827');
    expect(dueOn(body)).toBe(8505);
    expect(scheduleOf(body).premiumBreakdown[1].endAt).toBe('2027-05-31T23:00:00.000Z');
    expect((await sam.get(`${proposal.path}/checkout`)).body.outstandingSteps).toEqual(['terms']);
    expect((await activate(proposal, 'HALDEN-4827')).body.revision).toBe(body.revision);
  });

  test("cannot activate another promotion, an ended one, or someone else's", async () => {
    expect((await activate(await priced('WELCOME10'), 'HALDEN-4827')).status).toBe(404);
    expect((await activate(await priced('AUTUMN'), 'x', 'autumn')).body.errors[0].code).toBe(
      'promotionEnded',
    );
    const stranger = await server.visitor();
    expect(
      (await activate(await priced('RETAILER'), 'HALDEN-4827', 'retailer', stranger)).status,
    ).toBe(404);
  });

  test('is in nothing that a browser is sent', async () => {
    const proposal = await priced('RETAILER');
    const product = await sam.get('/api/products/subscription');
    const replies = [
      product,
      await sam.get(product.body.validatorsUrl),
      await sam.get('/api/site'),
      await activate(proposal, 'HALDEN-4827'),
    ];
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    expect(JSON.stringify(replies)).not.toMatch(/4827|WELCOME10/);
  });
});

describe('the payment schedule', () => {
  test('is the first until another is selected, which changes what is due', async () => {
    const proposal = await priced();
    const summary = ({ quote: { availablePaymentSchedules } }) =>
      availablePaymentSchedules.map((s) => [s.type, s.active, s.payments, s.totals.totalPremium]);
    expect(summary(proposal.first)).toEqual([
      ['MONTHLY', true, 12, 10_005],
      ['SINGLE_PAYMENT', false, 1, 120_060],
    ]);
    const { body } = await proposal.change(select('SINGLE_PAYMENT'));
    expect(summary(body)).toEqual([
      ['MONTHLY', false, 12, 10_005],
      ['SINGLE_PAYMENT', true, 1, 120_060],
    ]);
    expect(body.revision).not.toBe(proposal.first.revision);
    expect((await sam.get(`${proposal.path}/checkout?method=CARD`)).body.amountDue).toBe(120_060);
  });

  test('of each type has its own price for an add-on', async () => {
    const [{ premiumBySchedule }] = (await priced()).first.quote.coverOptions;
    expect(premiumBySchedule).toEqual({ MONTHLY: 249, SINGLE_PAYMENT: 2988 });
  });

  test('of one payment saves what the three months would', async () => {
    const { body } = await (await priced('WELCOME10')).change(select('SINGLE_PAYMENT'));
    expect(dueOn(body)).toBe(120_060 - 3002);
  });
});

test('a purchase charges the discounted amount, and the policy, its schedule and its e-mail say so', async () => {
  const { policyId } = await buy(sam, await priced('WELCOME10'));
  const buyer = await server.user('sam.tarrow@example.com');
  const { rows } = await server.db.execute('select amount from payments');
  expect(rows).toEqual([{ amount: 9004 }]);
  const { body } = await buyer.get(`/api/policies/${policyId}`);
  expect(scheduleOf(body.currentPolicyVersion).premiumBreakdown[1]).toMatchObject({
    totalPremium: -1001,
    endAt: '2027-03-01T00:00:00.000Z',
  });
  const schedule = textOf(await readDocument(buyer, policyId, 'policy-schedule'));
  expect(schedule).toContain(
    'From 1 March 2027, when the discount has ended, you pay £100.05 a month',
  );
  // Three of £90.04 and nine of £100.05.
  expect(schedule).toContain('12 monthly payments come to £1,170.57');
  const mail = async () => JSON.stringify((await server.anyone.get('/sandbox/inbox')).body);
  await expect
    .poll(mail, { timeout: 15_000 })
    .toMatch(/£90.04 a month.*then £100.05 a month from 1 March 2027/);
});

test('the sandbox buys an example with its promotion', async () => {
  const email = 'offer@example.com';
  const { policyId } = (
    await server.anyone.post('/sandbox/policies', { email, example: 'promotion' })
  ).body;
  const { body } = await (await server.user(email)).get(`/api/policies/${policyId}`);
  expect(dueOn(body.currentPolicyVersion)).toBe(8505);
});

test('a quote begun on the last day keeps the promotion for 30 days more', async () => {
  const proposal = await priced('ADVENT');
  await server.setNow('2026-12-31T12:00:00Z');
  expect(dueOn((await proposal.change(quote('startDate', '2027-01-10'))).body)).toBe(10_005 - 2001);
  await server.setNow('2027-01-01T12:00:00Z');
  const { body } = await proposal.change(quote('startDate', '2027-01-11'));
  expect([body.quote.promotion.status, dueOn(body)]).toEqual(['ENDED', 10_005]);
});

test('after twenty wrong codes in an hour even the right one must wait', async () => {
  await server.db.execute('delete from allowance_uses');
  const proposal = await priced('RETAILER');
  for (let count = 0; count < 20; count++)
    expect((await activate(proposal, 'WRONG')).status).toBe(422);
  expect((await activate(proposal, 'HALDEN-4827')).status).toBe(429);
});
