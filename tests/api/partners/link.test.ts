import { eq } from 'drizzle-orm';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { knownPermissions } from '#domain/permissions.ts';
import { allDeadlines } from '#server/app/index.ts';
import { runDue } from '#server/platform/index.ts';
import { proposals } from '#server/quotes/index.ts';
import { recordRating } from '#server/quotes/proposals/events.ts';
import { person, priceOf, type ApiClient } from '../../support/api-client.ts';
import { tablesHolding } from '../../support/held-text.ts';
import { exampleOn, newPartner, tokenOf } from '../../support/partners.ts';
import { buy, stepsFor } from '../../support/purchase.ts';
import { withUpsell } from '../../support/sales-config.ts';
import { startTestServer, type TestOptions, type TestServer } from '../server.ts';

let server: TestServer;
beforeEach(async () => void (server = await startTestServer()));
afterEach(() => server.close());

async function restart(options: TestOptions) {
  await server.close();
  server = await startTestServer({ keepData: true, ...options });
}

async function wakeAt(now: string) {
  await server.setNow(now);
  await runDue(server.services, new Date(now), { log: server.app.log, kinds: allDeadlines });
}

const email = 'zebedee@quillfeather.example';

async function partnersQuote(example = 'standard') {
  const answers = exampleOn('2026-12-08', example);
  const marketingPreferences = { email: true, phone: false };
  Object.assign(answers['contact-details'], { email, marketingPreferences });
  const partner = await newPartner(server.url, ['quotes', 'events'], { partner: 'Compare' });
  const request = { schemeCode: 'subscription', answers };
  const { body } = await partner.post('/api/partner/quotes', request);
  async function follow(client: ApiClient, more = {}) {
    const reply = await client.post('/api/proposals/link', { token: tokenOf(body.url), ...more });
    const code = reply.body.proposalCode;
    return { ...reply, code, path: `/api/proposals/${code}` };
  }
  const told = async () => (await partner.get('/api/partner/events')).body.map(({ type }) => type);
  return { ...body, follow, told };
}

test("the customer accepts the terms and buys at the partner's price, which is credited with the sale and its renewal", async () => {
  const { quoteId, premium, follow, told } = await partnersQuote();
  await server.anyone.post('/sandbox/clock', { now: '2026-12-03T12:00:00Z' });
  expect((await server.anyone.get('/sandbox/inbox')).body).toEqual([]);

  const customer = await server.visitor();
  const quote = await follow(customer);
  expect([quote.code, priceOf(quote.body)]).toEqual([quoteId, premium.totalPremium]);
  await stepsFor(customer, quote).identity();
  expect((await customer.post(`${quote.path}/bind`, {})).body.code).toBe('terms-required');
  const bought = await buy(customer, quote, 'CARD');
  expect(priceOf(bought)).toBe(premium.totalPremium);
  expect((await follow(customer)).body.status).toBe('POLICY');
  expect((await follow(await server.visitor())).body.code).toBe('already-bought');

  const holder = await server.user(email);
  const { settings } = (await holder.get('/api/policyholder')).body;
  expect(settings.marketingPreferences).toEqual({ email: false, phone: false, sms: false });
  const record = (await holder.get(`/api/policies/${bought.policyId}/disclosures`)).body;
  const entered = (name: string) => record.find(({ path }) => path === name).entered;
  expect(entered('annualMileage')).toMatchObject({ role: 'PARTNER', by: 'partner:Compare' });
  expect(entered('termsAndConditions').role).toBe('VISITOR');
  const staff = await server.admin(holder.userId);
  expect((await staff.get('/api/admin/customer')).body.policies[0].partner).toBe('Compare');

  await wakeAt('2027-11-20T12:00:00Z');
  const isRenewal = eq(proposals.sourcePolicyId, bought.policyId);
  const [renewal] = await server.db.select().from(proposals).where(isRenewal);
  expect(renewal).toMatchObject({ partner: 'Compare', partnerQuoteId: quoteId });
  const product = server.services.brands.forHost('').products.get(renewal.schemeCode);
  await recordRating(server.db, product, renewal);
  expect((await told()).filter((type) => type.startsWith('quote.'))).toEqual(['quote.priced']);
});

test('whoever else has the link, before or after the customer, sees only what the partner sent', async () => {
  const { follow, premium } = await partnersQuote();
  const [before, customer, after] = await Promise.all([1, 2, 3].map(server.visitor));
  const early = await follow(before);
  const [quote, secondClick] = await Promise.all([follow(customer), follow(customer)]);
  expect(secondClick.code).toBe(quote.code);
  await customer.patch(quote.path, { changes: [person('lastName', 'Secret')] });
  await before.patch(early.path, { changes: [person('lastName', 'Earlier')] });
  expect(JSON.stringify((await follow(customer)).body)).toContain('Secret');

  const late = await follow(after);
  expect(late.body.partner).toBe('Compare');
  expect(priceOf(late.body)).toBe(premium.totalPremium);
  expect(JSON.stringify(late.body)).not.toContain('Earlier');
  for (const other of [before, after]) {
    const seen = JSON.stringify([await follow(other), await other.get('/api/proposals')]);
    expect(seen).not.toContain('Secret');
    // With the birth date and postcode, it would retrieve the quote.
    expect(seen).not.toContain(quote.body.externalReference);
    expect((await other.get(quote.path)).status).toBe(404);
  }

  await buy(customer, quote, 'CARD');
  expect((await follow(before)).body.code).toBe('already-bought');
});

test("it joins the customer's own account at once, and somebody else's only when they say so", async () => {
  const { follow } = await partnersQuote();
  const other = await server.user('other@example.com');
  expect((await follow(other)).body.code).toBe('other-account');
  expect((await other.get('/api/proposals')).body).toEqual([]);
  expect((await follow(await server.user(email.toUpperCase()))).status).toBe(200);
  expect((await follow(other, { anyAccount: true })).status).toBe(200);
});

test('a referred quote goes on to a review', async () => {
  const { follow, status } = await partnersQuote('referred');
  const customer = await server.visitor();
  const { path, code } = await follow(customer);
  expect(status).toBe('REFERRAL');
  expect((await customer.post(`${path}/referral`, {})).body.status).toBe('WAITING');
  const staff = await server.user('desk@example.com', knownPermissions([]));
  expect((await staff.get('/api/admin/work')).body).toMatchObject([{ proposalCode: code }]);
});

test('after a release it is priced again, as any open quote is, and its upgrade is credited too', async () => {
  const { follow } = await partnersQuote();
  await restart({ config: withUpsell() });
  for (const browser of [await server.visitor(), await server.visitor()]) {
    // £1,200.60 a year.
    expect(priceOf((await follow(browser)).body)).toBe(10_005);
    expect((await follow(browser)).body.upsellProposal.partner).toBe('Compare');
  }
});

test("it stops working after 90 days, and not on another brand's site; then the quote is erased", async () => {
  const { follow, url } = await partnersQuote();
  const post = (path: string, payload: object, authorization = '') =>
    server.app.inject({
      method: 'POST',
      url: path,
      payload,
      headers: { host: 'tarn.localhost', authorization },
    });
  const { accessToken } = (await post('/api/session', {})).json();
  const atTarn = await post(
    '/api/proposals/link',
    { token: tokenOf(url) },
    `Bearer ${accessToken}`,
  );
  expect(atTarn.statusCode).toBe(404);

  await wakeAt('2027-03-02T12:00:00Z');
  expect((await follow(await server.visitor())).status).toBe(404);
  expect(await tablesHolding(server.db, email)).toContain('public.partner_links');
  await wakeAt('2027-06-01T12:00:00Z');
  expect(await tablesHolding(server.db, email)).toEqual([]);
});

test("erasing a customer takes the partner's quote, its copies, its link and its events", async () => {
  const { follow, told } = await partnersQuote();
  await partnersQuote();
  expect(await told()).toHaveLength(2);
  await follow(await server.visitor());
  await follow(await server.visitor());
  const staff = await server.admin((await server.user(email)).userId, knownPermissions([]));
  const { revision } = (await staff.get('/api/admin/customer/erasure')).body;
  await staff.post('/api/admin/customer/erasure', { revision });
  expect(await told()).toEqual([]);
  expect(await tablesHolding(server.db, email)).toEqual([]);
  expect((await follow(await server.visitor())).status).toBe(404);
});
