import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  apiClient,
  car,
  person,
  pricedProposal,
  quote,
  startProposal,
} from '../../support/api-client.ts';
import { policyCalls, policyholder } from '../../support/policy.ts';
import { buy, stepsFor } from '../../support/purchase.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let customers = 0;
beforeAll(async () => {
  const storm = {
    id: 'STORM',
    affectsDiscount: true,
    answers: { type: 'StormFloodDamage', ncdAffected: true },
  };
  const config = { 'uk-motor/product.json': (json) => json.renewal.claims.types.unshift(storm) };
  server = await startTestServer({ config });
});
afterAll(() => server.close());

const refusal = ({ status, body }) => `${status} ${body.errors?.[0].code ?? body.code}`;
const signedIn = (answers) => delete answers['contact-details'];

async function customer(alter?) {
  const email = `customer${customers++}@example.com`;
  const sam = await policyholder(server.url, alter, { email });
  const { userId } = await server.user(email);
  const staff = async (...permissions: string[]) => {
    const admin = await server.admin(userId, permissions);
    const trail = async () => (await admin.get('/api/admin/audit')).body;
    return { ...policyCalls(admin, sam.policyId), email: admin.email, trail };
  };
  return { ...sam, userId, staff };
}

test('X-On-Behalf-Of is a 403 without the permission, or with admin mode off', async () => {
  const { userId } = await server.user('ann@example.com');
  const { token } = await server.user('clerk@example.com', ['action:mta-claims']);
  for (const bearer of [token, (await server.visitor()).token]) {
    const pretender = apiClient(server.url, bearer, { 'x-on-behalf-of': userId });
    expect(refusal(await pretender.get('/api/proposals'))).toBe('403 admin-required');
  }
  expect((await (await server.admin(userId)).get('/api/proposals')).status).toBe(200);
  expect((await (await server.admin('nobody')).get('/api/proposals')).status).toBe(404);

  const config = { 'uk-motor/brand.json': (json) => (json.features.adminMode = false) };
  const off = await startTestServer({ config, keepData: true });
  expect(refusal(await (await off.admin(userId)).get('/api/proposals'))).toBe('403 admin-required');
  expect((await off.anyone.get('/api/site')).body.adminSignIn).toBeUndefined();
  await off.close();
});

test("an admin-only answer is kept from the customer, and outlives the customer's edit", async () => {
  const note = 'Protected with Acme since 2019';
  const ann = await server.user('secret@example.com');
  const admin = await server.admin(ann.userId);
  const proposal = await pricedProposal(ann, (answers) => {
    signedIn(answers);
    Object.assign(answers['your-cover'], { noClaimsDiscount: 5, ncdProtection: true });
  });
  const changes = [car('ncdProtectionNote', note)];
  expect(refusal(await proposal.change(...changes))).toBe('403 forbidden');
  expect((await admin.patch(proposal.path, { changes })).status).toBe(200);

  const edited = await proposal.change(car('noClaimsDiscount', 6), quote('voluntaryExcess', 300));
  expect(edited.status).toBe(200);
  expect(refusal(await proposal.change(car('ncdProtectionNote', null)))).toBe('403 forbidden');
  const { policyId } = await buy(ann, proposal, 'CARD');
  const staff = policyCalls(admin, policyId);
  const { adjustmentId } = await staff.change(car('ncdProtectionNote', `${note}, seen`));
  await policyCalls(ann, policyId).change(car('annualMileage', 9000));
  expect(JSON.stringify(await staff.read())).toContain(`${note}, seen`);

  const paths = [
    '/proposals',
    '/policies',
    '/products/subscription',
    `/policyAdjustments/${adjustmentId}`,
  ];
  paths.push(...['', '/history', '/disclosures'].map((part) => `/policies/${policyId}${part}`));
  const replies = await Promise.all(
    [...paths.map((path) => `/api${path}`), proposal.path].map((path) => ann.get(path)),
  );
  for (const { docId } of (await ann.get(`/api/documents/policy/${policyId}`)).body) {
    const { location } = (await ann.get(`/api/documents/policy/${policyId}/${docId}`)).body;
    replies.push(await ann.get(location.slice(location.indexOf('/api/'))));
  }
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200]));
  const seen = JSON.stringify([edited, ...replies].map(({ body }) => body));
  expect(seen).not.toMatch(/Acme|ncdProtectionNote|Note on the protection/);

  // The section is the staff's, but its cover is still the customer's to take off and put back.
  const hers = policyCalls(ann, policyId);
  for (const selected of [false, true]) {
    await hers.change({
      changeType: 'REQUEST_COVER_OPTION',
      coverCode: 'ncb_protection',
      selected,
    });
    const { management, currentPolicyVersion } = await hers.read();
    expect(management.sections.map(({ id }) => id)).not.toContain('your-cover');
    expect(currentPolicyVersion.quote.coverOptions).toContainEqual(
      expect.objectContaining({ coverGroup: 'ncb_protection', active: selected }),
    );
  }
});

test('an admin changes what is locked to a customer, and claims only with their permission', async () => {
  const sam = await customer();
  const [plain, senior] = [await sam.staff(), await sam.staff('action:mta-claims')];
  const locked = [
    person('lastName', 'Harrow'),
    person('dateOfBirth', '1985-02-03'),
    car('noClaimsDiscount', 2),
    { changeType: 'SELECT_VOLUNTARY_EXCESS', excess: 300 },
  ];
  for (const change of locked) expect(refusal(await sam.adjust(change))).toBe('403 readOnly');
  expect(await plain.change(...locked)).toMatchObject({ confirmed: true });
  expect(refusal(await plain.adjust(person('hasClaims', true)))).toBe('403 readOnly');
  expect((await senior.adjust(person('hasClaims', true))).status).toBe(201);

  const [entry] = await plain.trail();
  expect(entry).toMatchObject({
    action: 'policyChanged',
    adminEmail: plain.email,
    subject: sam.policyNumber,
  });
  expect(entry.changes).toContainEqual({
    field: 'About you: Last name',
    before: 'Tarrow',
    after: 'Harrow',
  });
  const history = (await sam.client.get(`/api/policies/${sam.policyId}/history`)).body;
  expect(history.map(({ by }) => by)).toEqual(['STAFF', 'POLICYHOLDER']);
});

test('the trail takes in a quote’s renewal choice, and cannot be rewritten', async () => {
  const sam = await customer();
  const { client, trail } = await sam.staff();
  await client.patch('/api/policyholder', { phone: '07700 900456' });
  await sam.client.patch('/api/policyholder', { phone: '07700 900789' });
  const blocked = await client.patch('/api/policyholder', { email: 'other@example.com' });
  expect(blocked).toMatchObject({
    status: 403,
    body: { detail: 'You are not authorised to perform this action.' },
  });
  expect(await trail()).toMatchObject([
    { changes: [{ after: expect.stringContaining('900456') }] },
  ]);
  const { path } = await startProposal(sam.client);
  await client.put(`${path}/autoRenewal`, { enabled: false });
  expect((await trail())[0]).toMatchObject({
    action: 'renewalTurnedOff',
    changes: [{ before: true, after: false }],
  });
  for (const statement of ['delete from audit_entries', "update audit_entries set action = ''"]) {
    await expect(server.connection.executeSql(statement)).rejects.toThrow(/append-only/);
  }
});

test('the trail words a change to the billing days, the renewal or the account settings', async () => {
  const sam = await customer();
  const { client, trail } = await sam.staff();
  const [{ accountId }] = (await client.get('/api/customerAccounts')).body;
  const marketingPreferences = { email: false, phone: true, sms: true };
  await sam.client.patch('/api/policyholder', {
    settings: { marketingPreferences: { ...marketingPreferences, email: true } },
  });
  await client.put(`/api/customerAccounts/${accountId}/paymentDay`, { paymentDay: 9 });
  await client.post(`/api/policies/${sam.policyId}/billingDay`, { billingDay: 5 });
  await client.put(`/api/policies/${sam.policyId}/autoRenewal`, {
    enabled: false,
    reason: 'Price',
  });
  await client.patch('/api/policyholder', { settings: { marketingPreferences } });
  expect((await trail()).toReversed().map(({ action, changes }) => [action, ...changes])).toEqual([
    ['paymentDayChanged', { field: 'paymentDay', before: 1, after: 9 }],
    ['billingDayMoved', { field: 'billingDay', before: 1, after: 5 }],
    [
      'renewalTurnedOff',
      { field: 'autoRenewalEnabled', before: true, after: false },
      { field: 'reason', after: "I've found a better price" },
    ],
    [
      'accountChanged',
      { field: 'Marketing preferences: Offers by email', before: 'Yes', after: 'No' },
    ],
  ]);
});

test("a policyholder's replies have the fields that other clients read", async () => {
  const sam = await customer();
  const get = async (path: string) => (await sam.client.get(`/api${path}`)).body;
  await sam.change({ changeType: 'ADD_COVER', coverCode: 'legal_expenses' });
  const [policy] = await get(`/policies?policyNumber=${sam.policyNumber}`);
  expect(await get('/policies?policyNumber=HAL0')).toEqual([]);
  const { assets, insuredAssets, mainInsurer, coverOptions, availablePaymentSchedules } =
    policy.currentPolicyVersion.quote;
  expect(assets).toEqual(insuredAssets);
  const legal = { coverGroup: 'legal_expenses', tag: 'main' };
  expect(availablePaymentSchedules[0]).toMatchObject({
    premiumBreakdown: [{ coverType: 'MAIN' }, legal],
    additionalPremiumBreakdown: [legal],
  });
  expect(coverOptions.find(({ active }) => active).priceOptions).toMatchObject([
    { ...legal, insurer: mainInsurer.id },
  ]);
  expect(await get('/paymentMethods')).toEqual([
    { type: 'CARD', status: 'ACTIVE', cardBrand: 'visa', last4: '4242' },
  ]);
  expect((await get('/policyholder')).roles).toEqual(['customer']);
  const staff = await server.user('chief@example.com', ['access:impersonate']);
  expect((await staff.get('/api/policyholder')).body.roles).toEqual(['admin']);
});

test('a customer is found by any of their details, however it is typed', async () => {
  const sam = await customer((answers) => (answers['your-car'].vrn = 'ZZ19 ZZZ'));
  const visitor = await server.visitor();
  const saved = await pricedProposal(
    visitor,
    (answers) => (answers['contact-details'].email = 'vi@example.com'),
  );
  const { client } = await sam.staff();
  const find = async (query: string) =>
    (await client.get(`/api/admin/customers?${new URLSearchParams({ query })}`)).body;
  for (const typed of [
    sam.userId,
    ` ${sam.email.toUpperCase()}`,
    sam.policyNumber.toLowerCase(),
    'zz19zzz',
  ]) {
    expect(await find(typed)).toMatchObject([{ customerId: sam.userId, name: 'Sam Tarrow' }]);
  }
  for (const typed of ['vi@example.com', saved.first.externalReference]) {
    expect(await find(typed)).toMatchObject([
      { hasAccount: false, quotes: [{ proposalCode: saved.code }] },
    ]);
  }
  for (const typed of ['%', "' or ''='", 'ZZ19']) expect(await find(typed)).toEqual([]);
});

test('clearing a failed identity check lets the customer buy', async () => {
  const ann = await server.user('unmatched@example.com');
  const proposal = await pricedProposal(ann, (answers) => {
    signedIn(answers);
    answers['about-you'].lastName = 'Unmatched';
  });
  await stepsFor(ann, proposal).identity();
  await expect(buy(ann, proposal, 'CARD')).rejects.toThrow(/identity/i);
  const admin = await server.admin(ann.userId, ['action:clear-checks']);
  const clear = () =>
    admin.post(`/api/admin/proposals/${proposal.code}/checks/identity/clear`, {
      evidence: 'Passport',
    });
  expect((await clear()).status).toBe(204);
  expect(refusal(await clear())).toBe('409 nothing-to-clear');
  expect((await buy(ann, proposal, 'CARD')).policyNumber).toMatch(/^HAL/);
  const [{ changes }] = (await admin.get('/api/admin/audit')).body;
  expect(changes).toContainEqual({ field: 'evidence', after: 'Passport' });
});

test('a claim is recorded only for a day of cover, and counts towards a renewal on offer', async () => {
  const sam = await customer();
  const { client } = await sam.staff('action:record-claims', 'action:settle-claims');
  const record = (occurredDate: string, claimType = 'THEFT') =>
    client.post(`/api/admin/policies/${sam.policyId}/claims`, { claimType, occurredDate });
  for (const day of ['2026-11-30', '2026-12-02'])
    expect(refusal(await record(day))).toBe('422 outsideCover');

  await server.anyone.post('/sandbox/clock', { now: '2027-11-10T12:00:00Z' });
  const discount = async () =>
    (await sam.read()).renewalProposal.quote.insuredAssets[0].data.noClaimsDiscount;
  const earned = await discount();
  const { renewalProposal, sourceProposal } = await sam.read();
  expect(renewalProposal.sourceProposal).toEqual(sourceProposal);
  const { claimReference } = (await record('2027-11-01')).body;
  expect(await discount()).toBeLessThan(earned);
  await client.post(`/api/admin/claims/${claimReference}/settle`);
  const listed = await sam.client.get(`/api/claims?policyNumber=${sam.policyNumber}`);
  expect(listed.body).toMatchObject([{ claimReference, status: 'SETTLED' }]);

  const stepped = await discount();
  expect(refusal(await record('2027-11-02', 'METEOR'))).toBe('422 enum');
  expect((await record('2027-11-02', 'ACCIDENT_NOT_AT_FAULT')).status).toBe(201);
  expect(await discount()).toBe(stepped);
  const [latest] = (await sam.client.get(`/api/claims?policyNumber=${sam.policyNumber}`)).body;
  expect(latest.claimTypeDescription).toBe('Accident, not at fault');
  const [{ claimTypes }] = (await client.get('/api/admin/customer')).body.policies;
  expect(claimTypes.slice(-2)).toEqual([
    { code: 'GLASS', text: 'Glass damage' },
    { code: 'OTHER', text: 'Other incident' },
  ]);
  expect(claimTypes).toContainEqual({ code: 'STORM', text: 'Storm or flood damage' });
});
