import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { car, pricedProposal } from '../../support/api-client.ts';
import { cardToken } from '../../support/card-tokens.ts';
import { payByCard } from '../../support/hosted-pages.ts';
import { policyCalls } from '../../support/policy.ts';
import { cardPage, reachCheckout, returnPaths } from '../../support/purchase.ts';
import { flatPrice } from '../../support/sales-config.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({
    config: flatPrice({ paymentSchedules: ['MONTHLY', 'SINGLE_PAYMENT'] }),
  });
});
afterAll(() => server.close());

const sandbox = async (path: string) => (await server.anyone.get(`/sandbox/${path}`)).body;
const refusal = ({ status, body }) => [status, body.code, body.declineCode].join(' ').trim();
const card = async (number?: string) => ({
  token: await cardToken(server.url, number),
  postalCode: 'sw1a1aa',
  dateOfBirth: '1988-07-14',
});

/** An admin at the checkout of a customer who has phoned. */
async function call(email: string, ...changes: object[]) {
  const customer = await server.user(email);
  const admin = await server.admin(customer.userId);
  const proposal = await pricedProposal(admin, (answers) => delete answers['contact-details']);
  if (changes.length > 0) await admin.patch(proposal.path, { applyRating: true, changes });
  await reachCheckout(admin, proposal);
  const earlier = (await sandbox('payments')).length;
  const path = `/api/stripe/moto/checkout/proposal/${proposal.code}`;
  return {
    customer,
    admin,
    proposal,
    path,
    pay: async (changed = {}, number?: string) =>
      admin.post(path, { ...(await card(number)), ...changed }),
    kept: async () =>
      (await sandbox('payments')).slice(earlier).map(({ taken, refunded }) => taken - refunded),
    account: async () => (await customer.get('/api/customerAccounts')).body[0],
    mails: async () =>
      (await sandbox('inbox')).filter(
        ({ to, subject }) => to === email && subject.startsWith('Set up'),
      ),
  };
}

test.each(['DUAL', 'DIRECT_DEBIT'])(
  '%s takes the first month once, binds, and e-mails the Direct Debit link',
  async (method) => {
    const { admin, proposal, pay, kept, account, mails } = await call(
      `${method.toLowerCase()}@example.com`,
    );
    expect((await admin.get(`${proposal.path}/checkout?method=${method}`)).body).toMatchObject({
      action: 'PAY',
      needsMandate: false,
      setsUpLater: true,
    });
    const replies = await Promise.all([pay({ method }), pay({ method })]);
    expect(replies.map(({ body }) => body.status)).toEqual(['POLICY', 'POLICY']);
    expect(await kept()).toEqual([10_005]);
    expect(await account()).not.toHaveProperty('paymentMethodType');
    const link = `/subscription/policy/${replies[0].body.policyId}/billing/direct-debit`;
    expect((await mails()).map(({ text }) => text)).toEqual([expect.stringContaining(link)]);
  },
);

test('each way that a card can fail is named, takes nothing, and leaves the quote to be bought', async () => {
  const { customer, admin, proposal, path, pay, kept, account, mails } =
    await call('card@example.com');
  const fault = async (changed: object) => {
    const { status, body } = await pay(changed);
    return `${status} ${body.detail}`;
  };
  expect(await fault({ token: '4242424242424242' })).toBe('400 token: Invalid token format');
  expect(await fault({ postalCode: 'nowhere' })).toBe('400 postalCode: Invalid postal code');
  expect(await fault({ dateOfBirth: '1988-07-15' })).toBe(
    "400 dateOfBirth: This isn't the policyholder's date of birth",
  );
  expect(refusal(await pay({ token: 'tok_unheardOf' }))).toBe('400 unknown-token');
  const poor = await card('4000 0000 0000 9995');
  expect(refusal(await pay(poor))).toBe('402 card-declined insufficient_funds');
  expect(refusal(await pay(poor))).toBe('400 unknown-token');
  expect(refusal(await pay({}, '4000 0027 6000 3184'))).toBe('402 incomplete');
  expect(refusal(await customer.post(path, await card()))).toBe('403 admin-required');
  for (const [hosted, body] of Object.entries({
    [`stripe/checkout/proposal/${proposal.code}`]: returnPaths,
    'stripe/setup': { ...returnPaths, clientReference: proposal.code },
    'goCardless/flows': returnPaths,
  })) {
    expect(refusal(await admin.post(`/api/${hosted}`, body))).toBe('403 blocked-for-admins');
  }

  const passMinutes = async (minutes: number) =>
    server.setNow(
      new Date(Date.parse((await sandbox('clock')).now) + minutes * 60_000).toISOString(),
    );
  const stale = await card();
  await passMinutes(1.1);
  const fresh = await card();
  await passMinutes(9);
  expect(refusal(await pay(stale))).toBe('400 timeout');
  expect(await kept()).toEqual([]);

  expect((await pay({ ...fresh, method: 'CARD' })).body.status).toBe('POLICY');
  expect([await kept(), (await account()).paymentMethodType, await mails()]).toEqual([
    [10_005],
    'CARD',
    [],
  ]);
});

test("a payment by phone closes the customer's own card page", async () => {
  const { customer, proposal, pay, kept } = await call('both@example.com');
  const page = await cardPage(customer, proposal);
  await pay();
  await expect(payByCard(page)).rejects.toThrow('This page has expired');
  expect(await kept()).toEqual([10_005]);
});

test('a charge whose reply is lost still makes the policy', async () => {
  const { pay, kept } = await call('lost@example.com');
  const { cards } = server.services.providers;
  const chargeToken = cards.chargeToken.bind(cards);
  vi.spyOn(cards, 'chargeToken').mockImplementationOnce(async (...given) => {
    await chargeToken(...given);
    throw new Error('The connection dropped.');
  });
  await server.anyone.post('/sandbox/faults', { webhooks: 'hold' });
  expect([(await pay()).body.status, await kept()]).toEqual(['POLICY', [10_005]]);
  await server.anyone.post('/sandbox/faults', { webhooks: 'deliver' });
});

test('a change to a policy that was paid at once is paid for and confirmed', async () => {
  const single = { changeType: 'SELECT_PAYMENT_SCHEDULE', paymentScheduleType: 'SINGLE_PAYMENT' };
  const { admin, pay, kept, mails } = await call('single@example.com', single);
  const { adjust } = policyCalls(admin, (await pay()).body.policyId);
  const { body: drawn } = await adjust({ changeType: 'ADD_COVER', coverCode: 'excess_assist' });
  const { body: rival } = await adjust(car('annualMileage', 9000), {
    changeType: 'ADD_COVER',
    coverCode: 'legal_expenses',
  });
  const payFor = async ({ adjustmentId }, number?: string) =>
    admin.post(`/api/stripe/moto/checkout/mta/${adjustmentId}`, await card(number));
  expect(refusal(await payFor(drawn, '4000 0000 0000 0002'))).toBe(
    '402 card-declined generic_decline',
  );
  expect((await payFor(drawn)).body.confirmed).toBe(true);
  const { body: trail } = await admin.get('/api/admin/audit');
  expect(trail.slice(0, 3).map(({ action }) => action)).toEqual([
    'policyChanged',
    'paymentTaken',
    'attemptFailed',
  ]);
  expect(refusal(await payFor(rival))).toBe('410 adjustment-gone');
  expect([await kept(), await mails()]).toEqual([[120_060, drawn.amountDue], []]);
});
