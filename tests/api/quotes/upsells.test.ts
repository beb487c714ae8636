import { afterEach, expect, test } from 'vitest';
import { car, pricedProposal, priceOf, quote, startProposal } from '../../support/api-client.ts';
import type { ConfigEdits } from '../../support/config-folder.ts';
import { policyholder } from '../../support/policy.ts';
import { buy } from '../../support/purchase.ts';
import { withInquisitiveUpsell, withUpsell } from '../../support/sales-config.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
afterEach(() => server.close());

async function start(config: ConfigEdits = withUpsell(), request = {}) {
  server = await startTestServer({ config });
  const sam = await server.visitor();
  const proposal = await pricedProposal(sam, undefined, 'standard', request);
  const code = proposal.first.upsellProposal?.proposalCode;
  const listed = async () => (await sam.get('/api/proposals')).body.map((p) => p.schemeCode).sort();
  return { sam, proposal, offer: { code, path: `/api/proposals/${code}` }, listed };
}

const mileage = (proposal) => proposal.quote.insuredAssets[0].data.annualMileage;

test('a rated proposal has one unlisted offer, which follows it until it is deleted', async () => {
  const { sam, proposal, offer, listed } = await start();
  expect(proposal.first.upsellProposal).toMatchObject({
    schemeCode: 'annual',
    status: 'QUOTE',
    sourceProposal: { proposalCode: proposal.code },
  });
  expect([priceOf(proposal.first), priceOf(proposal.first.upsellProposal)]).toEqual([
    10_005, 108_000,
  ]);

  await Promise.all([9000, 9000].map((miles) => proposal.change(car('annualMileage', miles))));
  const { upsellProposal } = await proposal.read();
  expect([upsellProposal.proposalCode, mileage(upsellProposal)]).toEqual([offer.code, 9000]);
  expect(await listed()).toEqual(['subscription']);

  const referred = await proposal.change(car('modifications', true));
  expect(referred.body.upsellProposal.status).toBe('REFERRAL');
  await sam.delete(proposal.path);
  expect((await sam.get(offer.path)).status).toBe(404);

  const unrated = await startProposal(sam);
  expect((await unrated.change(car('annualMileage', 9000))).body.upsellProposal).toBeUndefined();
  expect((await sam.post(`${unrated.path}/upgrade`)).status).toBe(404);
});

test('once taken up, the offer is a quote of its own that can be bought', async () => {
  const { sam, proposal, offer, listed } = await start();
  expect((await (await server.visitor()).post(`${proposal.path}/upgrade`)).status).toBe(404);
  expect((await sam.post(`${proposal.path}/upgrade`)).body).toMatchObject({
    proposalCode: offer.code,
    sourceProposal: { proposalCode: proposal.code },
  });
  expect(await listed()).toEqual(['annual', 'subscription']);

  const { body } = await proposal.change(car('annualMileage', 9000));
  expect(mileage(body.upsellProposal)).toBe(8000);
  await sam.delete(proposal.path);
  expect((await buy(sam, offer, 'CARD')).policyNumber).toMatch(/^HAY/);
});

test('an offer that asks more has no price until that is answered', async () => {
  const { sam, proposal, offer, listed } = await start(withInquisitiveUpsell);
  const { status, sections } = proposal.first.upsellProposal;
  expect([status, sections.filter((s) => !s.complete)]).toEqual([
    'INSUFFICIENT_ACCURACY',
    [{ id: 'towing', complete: false }],
  ]);
  const { body } = await sam.patch(offer.path, { changes: [car('towbar', false)] });
  expect(priceOf(body)).toBe(108_000);
  expect(await listed()).toEqual(['annual', 'subscription']);
});

test('an offer expires with its start date, and is priced again with its proposal', async () => {
  const { proposal } = await start();
  await server.setNow('2026-12-03T12:00:00Z');
  expect((await proposal.read()).upsellProposal.status).toBe('QUOTE_EXPIRED');
  const { body } = await proposal.change(quote('startDate', '2026-12-04'));
  expect(body.upsellProposal).toMatchObject({
    status: 'QUOTE',
    quote: { startDate: '2026-12-04' },
  });
});

test('a promo code goes with the offer only where that scheme knows it, on its terms', async () => {
  const promotions = [{ id: 'welcome', code: 'WELCOME10', percent: 5, payments: 12 }];
  const { sam, proposal } = await start(withUpsell({ promotions }), { promoCode: 'WELCOME10' });
  const [single] = proposal.first.upsellProposal.quote.availablePaymentSchedules;
  expect(single.totals.discountedAmount).toBe(102_600);
  const { first } = await pricedProposal(sam, undefined, 'standard', { promoCode: 'RETAILER' });
  expect(first.upsellProposal.quote.promotion).toBeUndefined();
});

test('an offer follows its proposal into an account', async () => {
  const { sam, proposal, offer } = await start();
  const user = await server.user('sam.tarrow@example.com');
  await user.post('/api/proposals/merge', {
    proposalCode: proposal.code,
    sourceAccessToken: sam.token,
  });
  expect((await sam.get(offer.path)).status).toBe(404);
  await user.post(`${proposal.path}/upgrade`);
  expect((await user.get(offer.path)).status).toBe(200);
});

test("an offer follows a visitor's policy when staff move that to another account", async () => {
  const { sam, proposal, offer } = await start();
  const { policyNumber } = await buy(sam, proposal, 'CARD');
  const { email } = await policyholder(server.url, undefined, { email: 'right@example.com' });
  const staff = await server.user('staff@example.com', ['access:impersonate']);
  const [{ customerId }] = (await staff.get(`/api/admin/customers?query=${policyNumber}`)).body;
  const admin = await server.admin(customerId, ['action:change-email']);
  const moved = await admin.post('/api/admin/customer/email', { email, note: 'Mistyped' });
  expect(moved.status).toBe(200);
  expect((await (await server.user(email)).get(offer.path)).status).toBe(200);
});

test('a disabled scheme is not offered', async () => {
  const { proposal } = await start(withUpsell({ disabled: true }));
  expect(proposal.first.upsellProposal).toBeUndefined();
});

test('someone who retrieves a quote can take up its offer', async () => {
  const { proposal, offer } = await start();
  const { externalReference } = proposal.first;
  const details = { externalReference, dateOfBirth: '1988-07-14', postalCode: 'M1 1AE' };
  const elsewhere = await server.visitor();
  await elsewhere.post('/api/session/back-book', details);
  await elsewhere.post(`${proposal.path}/upgrade`);
  expect((await elsewhere.get(offer.path)).status).toBe(200);
});
