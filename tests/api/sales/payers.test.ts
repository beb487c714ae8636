// A card or mandate pays only for what its holder gave it for, and only the sum that was shown.
import { afterEach, beforeEach, expect, test } from 'vitest';
import { person, pricedProposal, priceOf, type ApiClient } from '../../support/api-client.ts';
import { payByCard, signMandate } from '../../support/hosted-pages.ts';
import { buy, cardPage, reachCheckout, returnPaths, setUpMandate } from '../../support/purchase.ts';
import { startTestServer, type TestServer } from '../server.ts';

const email = 'sam.tarrow@example.com';
let server: TestServer;
let visitor: ApiClient;

beforeEach(async () => {
  server = await startTestServer();
  visitor = await server.visitor();
});
afterEach(() => server.close());

async function atCheckout(client: ApiClient, alter?: (answers: any) => void) {
  const proposal = await pricedProposal(client, (answers) => {
    if (client !== visitor) delete answers['contact-details'];
    alter?.(answers);
  });
  await reachCheckout(client, proposal);
  return proposal;
}

const checkout = async (client: ApiClient, { path }) =>
  (await client.get(`${path}/checkout?method=DIRECT_DEBIT`)).body;
const bind = (client: ApiClient, { path }, more = {}) =>
  client.post(`${path}/bind`, { method: 'DIRECT_DEBIT', ...more });
const methods = async (client: ApiClient) => (await client.get('/api/paymentMethods')).body;
const signIn = async ({ code }) => {
  const user = await server.user(email);
  await user.post('/api/proposals/merge', { proposalCode: code, sourceAccessToken: visitor.token });
  return user;
};

test('a second buyer in the same browser is asked for bank details, and the first keeps theirs', async () => {
  const first = await atCheckout(visitor);
  const { mandateId } = await setUpMandate(visitor, first, 'Sam Tarrow');
  const second = await atCheckout(visitor, (answers) => (answers['about-you'].firstName = 'Alex'));

  expect(await checkout(visitor, second)).toMatchObject({
    needsMandate: true,
    otherPaymentMethods: [],
  });
  expect((await bind(visitor, second)).body.code).toBe('mandate-required');
  const choice = await visitor.put(`${second.path}/paymentMethod`, { paymentMethodId: mandateId });
  expect(choice.status).toBe(403);
  expect((await checkout(visitor, first)).paymentMethod).toMatchObject({
    mandateId,
    accountHolderName: expect.stringMatching(/^Sam Tarrow$/i),
  });
});

test('a quote that is rewritten for somebody else loses its mandate', async () => {
  const proposal = await atCheckout(visitor);
  await setUpMandate(visitor, proposal);
  await proposal.change(person('firstName', 'Alex'));
  expect((await checkout(visitor, proposal)).needsMandate).toBe(true);
});

test("another account takes the first one's place, and the first one's link cannot bring it back", async () => {
  const proposal = await atCheckout(visitor);
  const flow = (
    await visitor.post('/api/goCardless/flows', { ...returnPaths, proposalCode: proposal.code })
  ).body;
  await signMandate(flow.redirectUrl);
  const comeBack = () =>
    visitor.post('/api/goCardless/mandates', { redirectFlowId: flow.redirectFlowId });
  await comeBack();
  const { mandateId } = await setUpMandate(visitor, proposal);
  await comeBack();
  await bind(visitor, proposal);
  const [account] = (await (await server.user(email)).get('/api/customerAccounts')).body;
  expect(account.paymentMethod.mandateId).toBe(mandateId);
});

test('a mandate moves into the account with its quote, and one for another quote stays', async () => {
  const [proposal, other] = [await atCheckout(visitor), await atCheckout(visitor)];
  const { mandateId } = await setUpMandate(visitor, proposal);
  await setUpMandate(visitor, other);
  const user = await signIn(proposal);
  expect(await methods(user)).toMatchObject([{ mandateId }]);
  expect(await methods(visitor)).not.toContainEqual(expect.objectContaining({ mandateId }));
  expect((await bind(user, proposal)).body.status).toBe('POLICY');
});

test('a card page that is paid after its visitor signs in buys the policy for them', async () => {
  const proposal = await atCheckout(visitor);
  const page = await cardPage(visitor, proposal);
  const user = await signIn(proposal);
  await payByCard(page);
  expect((await user.post(`${proposal.path}/bind`, { method: 'CARD' })).body.status).toBe('POLICY');
  expect(await methods(user)).toMatchObject([{ last4: '4242' }]);
});

test.each(['DIRECT_DEBIT', 'CARD'])(
  "paying by %s under somebody's address gives them the policy, and not the means to pay",
  async (method) => {
    await buy(visitor, await pricedProposal(visitor), method);
    const owner = await server.user(email);
    expect([await methods(owner), await methods(visitor)]).toEqual([[], []]);
    const own = await atCheckout(owner);
    expect(await checkout(owner, own)).toMatchObject({
      needsMandate: true,
      otherPaymentMethods: [],
    });
    const [{ id }] = (await server.connection.executeSql('select id from payment_methods'))
      .rows as any[];
    expect((await owner.put(`${own.path}/paymentMethod`, { paymentMethodId: id })).status).toBe(
      404,
    );
  },
);

test('a user pays for a second quote with their own mandate only by choosing it in person', async () => {
  const user = await server.user(email);
  const first = await atCheckout(user);
  await setUpMandate(user, first);
  await bind(user, first);
  const second = await atCheckout(user);
  const { needsMandate, otherPaymentMethods } = await checkout(user, second);
  expect([needsMandate, otherPaymentMethods.length]).toEqual([true, 1]);

  const choice = { paymentMethodId: otherPaymentMethods[0].paymentMethodId };
  const admin = await server.admin(user.userId);
  expect((await admin.put(`${second.path}/paymentMethod`, choice)).status).toBe(403);
  expect((await checkout(admin, second)).setsUpLater).toBe(true);
  await user.put(`${second.path}/paymentMethod`, choice);
  expect((await bind(user, second)).body.status).toBe('POLICY');
});

test("a flow that names nothing is for the user's only quote", async () => {
  const user = await server.user(email);
  const proposal = await atCheckout(user);
  const { redirectUrl, redirectFlowId } = (await user.post('/api/goCardless/flows', returnPaths))
    .body;
  await signMandate(redirectUrl);
  await user.post('/api/goCardless/mandates', { redirectFlowId });
  expect((await bind(user, proposal)).body.status).toBe('POLICY');
});

test('binding by Direct Debit takes only the sum that was shown', async () => {
  const proposal = await atCheckout(visitor);
  const price = priceOf(proposal.first)!;
  await setUpMandate(visitor, proposal);
  for (const amount of [0, price - 1]) {
    const { body } = await bind(visitor, proposal, { amount });
    expect(body).toMatchObject({ status: 409, code: 'amount-changed', amountDue: price });
  }
  expect((await proposal.read()).status).toBe('QUOTE');
  expect((await bind(visitor, proposal, { amount: price })).body.status).toBe('POLICY');
});
