import { afterAll, beforeAll, expect, test } from 'vitest';
import { knownPermissions } from '#domain/permissions.ts';
import { disclosureOf } from '#domain/proposal/state/disclosure.ts';
import { car, pricedProposal } from '../../support/api-client.ts';
import { cardToken } from '../../support/card-tokens.ts';
import { onlineClaims, reportClaim } from '../../support/claims.ts';
import { policyCalls, policyholder } from '../../support/policy.ts';
import { reachCheckout } from '../../support/purchase.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer({ config: onlineClaims })));
afterAll(() => server.close());

const moveTo = (day: string) => server.anyone.post('/sandbox/clock', { now: `${day}T12:00:00Z` });
const staffFor = (id: string) => server.admin(id, knownPermissions([]));

async function customer(email: string, alter?) {
  const sam = await policyholder(server.url, alter, { email });
  const admin = await staffFor((await server.user(email)).userId);
  const timeline = async () => (await admin.get('/api/admin/customer/timeline')).body;
  return { ...sam, admin, timeline, byStaff: policyCalls(admin, sam.policyId) };
}

test('the timeline tells each thing once, newest first, with who did it', async () => {
  const sam = await customer('story@example.com');
  await sam.change(car('annualMileage', 9000));
  await sam.byStaff.change(car('annualMileage', 12_000));
  await sam.admin.post('/api/admin/customer/notes', { note: ' Rang about <b>mileage</b> ' });
  const events = (await sam.timeline()).toReversed();
  expect(
    events.map(({ by, action }) => `${by} ${action}`).filter((each) => !each.startsWith('SYSTEM')),
  ).toEqual([
    'CUSTOMER quoteStarted',
    'CUSTOMER policyBought',
    'CUSTOMER policyChanged',
    'STAFF policyChanged',
    'STAFF noteAdded',
  ]);
  expect(events.filter(({ action }) => action === 'PAYMENT')).toHaveLength(1);
  expect(events.filter(({ detail }) => detail?.endsWith('has changed'))).toHaveLength(2);
  expect(events.at(-1)).toMatchObject({
    adminEmail: sam.admin.email,
    detail: 'Rang about <b>mileage</b>',
  });
});

test("a phone sale to a caller with no account leads to the policy's file, and is by staff", async () => {
  const visitor = await server.visitor();
  const quote = await pricedProposal(
    visitor,
    (all) => (all['contact-details'].email = 'caller@example.com'),
  );
  const finder = await staffFor((await server.user('anyone@example.com')).userId);
  const [{ customerId }] = (await finder.get('/api/admin/customers?query=caller@example.com')).body;
  const admin = await staffFor(customerId);
  await reachCheckout(admin, quote);
  const card = {
    token: await cardToken(server.url),
    postalCode: 'M1 1AE',
    dateOfBirth: '1988-07-14',
  };
  await admin.post(`/api/stripe/moto/checkout/proposal/${quote.code}`, card);

  const holder = await staffFor((await admin.get('/api/admin/customer')).body.boughtAs);
  const [{ policyId }] = (await holder.get('/api/admin/customer')).body.policies;
  expect((await holder.get(`/api/policies/${policyId}/history`)).body).toMatchObject([
    { by: 'STAFF' },
  ]);
  const events = (await holder.get('/api/admin/customer/timeline')).body;
  expect(events.filter(({ action }) => action === 'policyBought')).toMatchObject([{ by: 'STAFF' }]);
});

test("a new caller's name is in the quote that staff start for them", async () => {
  const clerk = await staffFor((await server.user('anyone@example.com')).userId);
  const name = { firstName: 'Nia', lastName: 'Bevan' };
  const { customerId } = (
    await clerk.post('/api/admin/customers', { ...name, email: 'nia@example.com' })
  ).body;
  const { body } = await (
    await staffFor(customerId)
  ).post('/api/proposals', { schemeCode: 'subscription' });
  expect(disclosureOf(body.quote).policyholder).toMatchObject(name);
});

test('a change that the customer cannot see sends no mail, and a backdated one gives its true date', async () => {
  const sam = await customer('quiet@example.com', (all) =>
    Object.assign(all['your-cover'], { noClaimsDiscount: 5, ncdProtection: true }),
  );
  const mails = async () =>
    (
      await server.connection.executeSql(
        `select data->>'text' as text from pgboss.job where data->>'to' = $1 and data->>'subject' like '%has changed'`,
        [sam.email],
      )
    ).rows;
  await moveTo('2027-01-10');
  await sam.byStaff.change(car('ncdProtectionNote', 'Seen the proof'));
  expect((await sam.client.get(`/api/policies/${sam.policyId}/history`)).body).toHaveLength(2);
  expect(await mails()).toEqual([]);

  const changes = [car('annualMileage', 20_000)];
  const drawn = await sam.byStaff.draw({
    adjustmentType: 'MTA',
    changes,
    effectiveAt: '2026-12-10T00:00:00Z',
  });
  await sam.byStaff.commit(drawn.body);
  expect(await mails()).toEqual([
    { text: expect.stringMatching(/backdated to .*10 December 2026/) },
  ]);

  const [{ accountId }] = (await sam.client.get('/api/customerAccounts')).body;
  const ledger = (await sam.admin.get(`/api/customerAccounts/${accountId}/ledger?unposted=true`))
    .body;
  const times = ledger.map(({ effectiveAt }) => Date.parse(effectiveAt));
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  let owed = 0;
  for (const { postings, balance } of ledger) {
    owed += postings.find(({ book }) => book === 'customer')?.amount ?? 0;
    expect(balance).toBe(owed);
  }
});

test('a claim is queried as a duplicate, corrected and withdrawn, and the renewal follows', async () => {
  await server.close();
  server = await startTestServer({ config: onlineClaims });
  const { admin, policyId, policyNumber, client, read } = await customer('claims@example.com');
  await moveTo('2027-11-10');
  const discount = async () =>
    (await read()).renewalProposal.quote.insuredAssets[0].data.noClaimsDiscount;
  const listed = async () => (await client.get(`/api/claims?policyNumber=${policyNumber}`)).body;
  const earned = await discount();
  const reported = { policyId, occurredDate: '2027-11-01' };
  await reportClaim(server.url, reported);
  expect(await discount()).toBeLessThan(earned);

  const again = { claimType: 'THEFT', occurredDate: '2027-11-03' };
  const record = (claim) => admin.post(`/api/admin/policies/${policyId}/claims`, claim);
  expect((await record(again)).body).toMatchObject({
    code: 'likely-duplicate',
    detail: expect.stringContaining('CL-1'),
  });
  const { claimReference } = (await record({ ...again, isSeparate: true })).body;
  const withdraw = (reference: string) =>
    admin.post(`/api/admin/claims/${reference}/withdraw`, { reason: 'Told twice' });
  expect([
    (await withdraw(claimReference)).status,
    (await withdraw(claimReference)).status,
  ]).toEqual([204, 404]);

  const correction = {
    claimType: 'ACCIDENT_NOT_AT_FAULT',
    occurredDate: '2027-11-01',
    reason: 'Misheard',
  };
  const correct = (more = {}) =>
    admin.post('/api/admin/claims/CL-1/correct', { ...correction, ...more });
  expect((await correct({ occurredDate: '2026-01-01' })).body.errors[0].code).toBe('outsideCover');
  await correct();
  expect(await discount()).toBe(earned);
  await reportClaim(server.url, { ...reported, status: 'ACTIVE' });
  expect(await listed()).toMatchObject([
    { claimType: 'ACCIDENT_NOT_AT_FAULT', status: 'ACTIVE', policyId },
  ]);

  await withdraw('CL-1');
  await reportClaim(server.url, { ...reported, status: 'SETTLED' });
  expect(await listed()).toEqual([]);
  expect(JSON.stringify((await read()).renewalProposal.quote)).not.toContain('2027-11-01');
}, 120_000);
