// The order of a purchase, and what each way of paying leaves behind.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { car, person, pricedProposal, type ApiClient } from '../../support/api-client.ts';
import { payByCard } from '../../support/hosted-pages.ts';
import {
  buy,
  cardPage,
  reachCheckout,
  returnPaths,
  setUpMandate,
  stepsFor,
} from '../../support/purchase.ts';
import { startTestServer, type TestServer } from '../server.ts';

const email = 'sam.tarrow@example.com';
let server: TestServer;
let sam: ApiClient;

async function start(options = {}) {
  server = await startTestServer(options);
  sam = await server.visitor();
}

afterEach(() => server.close());

const refusal = ({ status, body }) => `${status} ${body.code}`;
const accounts = async () => (await (await server.user(email)).get('/api/customerAccounts')).body;
const policies = async () => (await (await server.user(email)).get('/api/policies')).body;
const payments = async () => (await server.anyone.get('/sandbox/payments')).body;

describe('on the shipped product', () => {
  beforeEach(() => start());

  test.each([
    ['DUAL', 'BACS_DEBIT'],
    ['CARD', 'CARD'],
  ])(
    '%s takes the first month by card, and the policy goes to whoever verifies the address',
    async (method, type) => {
      const proposal = await pricedProposal(sam);
      const bought = await buy(sam, proposal, method);
      expect(bought).toMatchObject({
        status: 'POLICY',
        policyNumber: expect.stringMatching(/^HAL\d{8}$/),
      });
      expect(await accounts()).toMatchObject([
        {
          accountCode: bought.policyNumber,
          paymentMethodType: type,
          accountBalance: 0,
          outstandingAmount: 0,
        },
      ]);
      const [{ policyId, policyDetail }] = await policies();
      expect(policyDetail).toMatchObject({
        policyStatus: 'ACTIVE',
        expiredAt: '2027-12-01T00:00:00.000Z',
      });
      expect(policyDetail.inceptedAt).toMatch(/^2026-12-01T12:0/);

      expect((await sam.get(`/api/policies/${policyId}`)).status).toBe(403);
      expect(
        (await (await server.user('alex@example.com')).get(`/api/policies/${policyId}`)).status,
      ).toBe(404);
      expect((await sam.get('/api/goCardless/mandates')).body).toEqual([]);
      expect(refusal(await proposal.change(car('annualMileage', 1)))).toBe('409 already-bought');
      expect(refusal(await sam.delete(proposal.path))).toBe('409 already-bought');
    },
  );

  test('a policy that starts later is pending until midnight in London, and keeps the choice not to renew', async () => {
    const proposal = await pricedProposal(
      sam,
      (answers) => (answers['start-date'].startDate = '2026-12-20'),
    );
    await sam.put(`${proposal.path}/autoRenewal`, { enabled: false });
    await buy(sam, proposal);
    expect((await policies())[0].policyDetail).toMatchObject({
      policyStatus: 'PENDING',
      inceptedAt: '2026-12-20T00:00:00.000Z',
      autoRenewalEnabled: false,
    });
  });

  test('each step is demanded in turn, by bind and by the card page alike', async () => {
    const proposal = await pricedProposal(sam, (answers) => delete answers['your-car'].vrn);
    const steps = stepsFor(sam, proposal);
    const expectRefusal = async (expected) => {
      expect(refusal(await sam.post(`${proposal.path}/bind`))).toBe(expected);
      expect(
        refusal(await sam.post(`/api/stripe/checkout/proposal/${proposal.code}`, returnPaths)),
      ).toBe(expected);
    };
    for (const [expected, mend] of [
      ['409 identity-required', steps.identity],
      ['409 registration-required', () => proposal.change(car('vrn', 'AB12CDE'))],
      ['409 terms-required', steps.terms],
      ['409 verification-required', steps.verification],
      ['409 account-required', steps.account],
      ['402 mandate-required', () => setUpMandate(sam, proposal)],
    ] as const) {
      await expectRefusal(expected);
      await mend();
    }
    expect(
      refusal(await sam.post(`${proposal.path}/bind`, { paymentMethodType: 'BACS_DEBIT' })),
    ).toBe('402 payment-required');
    await server.setNow('2026-12-02T00:00:00Z');
    await expectRefusal('409 price-required');
    expect([await policies(), await payments()]).toEqual([[], []]);
  });

  test('a new price voids the terms even if it is changed back, and a new name voids the checks', async () => {
    const proposal = await pricedProposal(sam);
    const outstanding = async () =>
      (await sam.get(`${proposal.path}/checkout`)).body.outstandingSteps;
    await reachCheckout(sam, proposal);
    expect(await outstanding()).toEqual([]);
    await proposal.change(car('annualMileage', 20_000));
    await proposal.change(car('annualMileage', 8000));
    expect(await outstanding()).toEqual(['terms']);
    await proposal.change(person('lastName', 'Whitlock'));
    expect(await outstanding()).toEqual(['identity', 'terms', 'verification']);
  });

  test('terms are refused for an older revision, or with a box unticked', async () => {
    const proposal = await pricedProposal(sam);
    const accept = (termsAndConditions) =>
      sam.put(`${proposal.path}/terms`, {
        revision: proposal.first.revision,
        data: { answersConfirmed: true, termsAndConditions },
      });
    expect((await accept(false)).body.errors).toMatchObject([
      { path: 'termsAndConditions', code: 'accepted' },
    ]);
    await proposal.change(car('annualMileage', 20_000));
    expect(refusal(await accept(true))).toBe('409 proposal-changed');
  });

  test('a check that is not clear blocks the purchase, and one with no verdict asks to try again', async () => {
    const named = (lastName) =>
      pricedProposal(sam, (answers) => (answers['about-you'].lastName = lastName));
    const unknown = await named('Unmatched');
    expect((await stepsFor(sam, unknown).identity()).body).toEqual({
      isClear: false,
      checks: [{ name: 'identity_enhanced', result: 'CONSIDER' }],
    });
    expect(refusal(await stepsFor(sam, unknown).account())).toBe('409 identity-required');

    const { identity } = stepsFor(sam, await named('Pending'));
    await server.anyone.post('/sandbox/faults', { provider: 'onfido', fault: 'down', calls: 1 });
    expect(refusal(await identity())).toBe('503 provider-unavailable');
    expect(refusal(await identity())).toBe('503 check-pending');
    await vi.waitFor(async () => expect((await identity()).body.isClear).toBe(true));
  });

  test("a visitor cannot buy in the name of someone's account", async () => {
    await server.user(email);
    const steps = stepsFor(sam, await pricedProposal(sam));
    await Promise.all([steps.identity(), steps.verification()]);
    expect(refusal(await steps.account())).toBe('409 account-conflict');
  });

  test.each([
    'https://elsewhere.example/',
    '//elsewhere.example',
    '/\\elsewhere.example',
    'javascript:alert(1)',
  ])('the return address %s is refused', async (successUrl) => {
    const proposal = await pricedProposal(sam);
    await reachCheckout(sam, proposal);
    for (const path of [
      `/api/stripe/checkout/proposal/${proposal.code}`,
      '/api/goCardless/flows',
    ]) {
      expect(refusal(await sam.post(path, { ...returnPaths, successUrl }))).toBe(
        '422 foreign-address',
      );
    }
  });

  test("a mandate's flow is completed only by whoever began it, and only once it is signed", async () => {
    const { code } = await pricedProposal(sam);
    const { redirectFlowId } = (
      await sam.post('/api/goCardless/flows', { ...returnPaths, proposalCode: code })
    ).body;
    expect(refusal(await sam.post('/api/goCardless/mandates', { redirectFlowId }))).toBe(
      '409 flow-incomplete',
    );
    expect(
      (await (await server.visitor()).post('/api/goCardless/mandates', { redirectFlowId })).status,
    ).toBe(404);
  });

  test('policy versions and the ledger cannot be changed', async () => {
    await buy(sam, await pricedProposal(sam));
    for (const table of ['policy_versions', 'ledger_postings', 'ledger_transactions']) {
      await expect(server.connection.executeSql(`delete from ${table}`)).rejects.toThrow(
        'append-only',
      );
    }
  });

  test('the sandbox buys an example for a user, and says why when it cannot', async () => {
    const order = (more) =>
      server.anyone.post('/sandbox/policies', { email, example: 'standard', ...more });
    const replies = [
      await order({}),
      await order({ example: 'young-driver', startDate: '2026-12-10' }),
    ];
    expect(
      (await policies()).map(({ policyId, policyNumber }) => ({ policyId, policyNumber })),
    ).toEqual(replies.map(({ body }) => body).toReversed());
    expect(refusal(await order({ example: 'nobody' }))).toBe('404 not-found');
    expect(refusal(await order({ startDate: '2020-01-01' }))).toBe('422 invalid-change');
  });
});

describe('with nothing to pay today', () => {
  const free = { lines: [{ id: 'main', base: 0, minimum: 0 }] };
  beforeEach(() => start({ config: { 'halden/tariffs/standard.json': free } }));

  test('CARD saves a card, and a second policy that chooses it binds at once', async () => {
    const user = await server.user(email);
    const ready = async () => {
      const proposal = await pricedProposal(user, (answers) => delete answers['contact-details']);
      await reachCheckout(user, proposal);
      return {
        ...proposal,
        checkout: (await user.get(`${proposal.path}/checkout?method=CARD`)).body,
      };
    };
    const first = await ready();
    expect(first.checkout).toMatchObject({ action: 'SETUP', bindsAtOnce: false });
    await payByCard(
      (await user.post('/api/stripe/setup', { ...returnPaths, clientReference: first.code })).body
        .url,
    );
    expect((await user.post(`${first.path}/bind`, { method: 'CARD' })).body.status).toBe('POLICY');

    const second = await ready();
    expect(second.checkout.action).toBe('SETUP');
    const [{ paymentMethodId }] = second.checkout.otherPaymentMethods;
    await user.put(`${second.path}/paymentMethod`, { paymentMethodId });
    expect((await user.get(`${second.path}/checkout?method=CARD`)).body).toMatchObject({
      action: 'BIND',
      bindsAtOnce: true,
      paymentMethod: { last4: '4242' },
    });
    expect(
      (await user.post(`${second.path}/bind`, { paymentMethodType: 'CARD' })).body.status,
    ).toBe('POLICY');
    expect(await payments()).toEqual([]);
  });

  test('DUAL binds on its mandate alone', async () => {
    expect((await buy(sam, await pricedProposal(sam))).status).toBe('POLICY');
    expect([await payments(), (await accounts())[0].accountBalance]).toEqual([[], 0]);
  });
});

test('a product with binding disabled sells nothing, and offers only its own methods', async () => {
  const checkout = { methods: ['DUAL'], bindDisabled: true };
  await start({
    config: {
      'halden/products/subscription.json': (product) => Object.assign(product.checkout, checkout),
    },
  });
  const proposal = await pricedProposal(sam);
  await reachCheckout(sam, proposal);
  expect((await sam.get(`${proposal.path}/checkout?method=CARD`)).body).toMatchObject({
    disabled: true,
    method: 'DUAL',
  });
  await expect(cardPage(sam, proposal)).rejects.toThrow('checkout-disabled');
});
