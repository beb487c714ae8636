// Each service records its own change, so this walks every write that an admin can make.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { knownPermissions } from '#domain/permissions.ts';
import { car, pricedProposal } from '../../support/api-client.ts';
import { billedCustomer } from '../../support/billing.ts';
import { cardToken } from '../../support/card-tokens.ts';
import { policyCalls } from '../../support/policy.ts';
import { reachCheckout, setUpMandate } from '../../support/purchase.ts';
import { withChangeFee, withUpsell } from '../../support/sales-config.ts';
import { acceptedFiles, sendFile } from '../../support/sample-files.ts';
import { startTestServer, type TestServer } from '../server.ts';

/** These change nothing of the customer's. */
const unrecorded = [
  // They only answer a question.
  'POST /form/validation/{form}',
  'POST /policyholder/validateAccount',
  'POST /fnol/link',
  // A draft, which is recorded if it is confirmed.
  'POST /policyAdjustments',
  'POST /policyAdjustments/{adjustmentId}/resume',
  // A file, which is recorded if it is saved as an answer.
  'POST /proposals/{proposalCode}/files',
  'POST /policies/{policyId}/files',
  // It asks the provider what the customer did on a card page.
  'POST /customerAccounts/{accountId}/cardReturn',
  // Counts of visits from a campaign.
  'POST /insights/impression',
  'POST /proposals/{proposalCode}/tracking',
];

let server: TestServer;
beforeAll(async () => {
  const settings = { upsell: 'annual', paymentSchedules: ['MONTHLY', 'SINGLE_PAYMENT'] };
  const product = { 'halden/products/subscription.json': (json) => Object.assign(json, settings) };
  server = await startTestServer({ config: { ...withUpsell(), ...product, ...withChangeFee } });
});
afterAll(() => server.close());

const walked = new Set<string>();
const legal = { changeType: 'ADD_COVER', coverCode: 'legal_expenses' };
const card = async () => ({
  token: await cardToken(server.url),
  postalCode: 'M1 1AE',
  dateOfBirth: '1988-07-14',
});

async function adminWrites(): Promise<string[]> {
  const { paths } = (await server.anyone.get('/api/openapi.json')).body;
  return Object.entries<Record<string, object>>(paths).flatMap(([path, operations]) =>
    Object.entries(operations)
      .filter(
        ([method, about]) =>
          method !== 'get' &&
          !['anyone', 'partner'].includes(about['x-access']) &&
          !about['x-blocked-for-admins'],
      )
      .map(([method]) => `${method.toUpperCase()} ${path.replace(/^\/api/, '')}`),
  );
}

/** Gives a way to call a route for a customer, and to expect the actions that it adds to the trail. */
async function actingFor(customerId: string, ids: Record<string, string>) {
  const admin = await server.admin(customerId, knownPermissions([]));
  const trail = async () =>
    (
      await server.connection.executeSql(
        'select action, admin_email from audit_entries order by number',
      )
    ).rows;
  return async (route: string, body: object | undefined, ...actions: string[]) => {
    const [method, path = ''] = route.split(' ');
    const isJson = body && !(body instanceof FormData);
    const earlier = (await trail()).length;
    const reply = await fetch(
      `${server.url}/api${path.replace(/{(\w+)}/g, (_, name) => ids[name]!)}`,
      {
        method,
        headers: {
          authorization: `Bearer ${admin.token}`,
          'x-on-behalf-of': customerId,
          ...(isJson && { 'content-type': 'application/json' }),
        },
        body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
      },
    );
    const text = await reply.text();
    expect(reply.ok, `${route} ${text}`).toBe(true);
    expect((await trail()).slice(earlier), route).toEqual(
      actions.map((action) => ({ action, admin_email: admin.email })),
    );
    if (method !== 'GET') walked.add(route);
    return text && JSON.parse(text);
  };
}

async function walkQuotes() {
  const customer = await server.user('quotes@example.com');
  const ids = { proposalCode: '', promoId: 'retailer', kind: 'identity' };
  const write = await actingFor(customer.userId, ids);
  const quote = '/proposals/{proposalCode}';
  async function newQuote(lastName = 'Tarrow') {
    const proposal = await pricedProposal(customer, (answers) => {
      delete answers['contact-details'];
      answers['about-you'].lastName = lastName;
    });
    ids.proposalCode = proposal.code;
    return proposal;
  }

  ids.proposalCode = (
    await write('POST /proposals', { schemeCode: 'subscription' }, 'quoteStarted')
  ).proposalCode;
  await write(`DELETE ${quote}`, undefined, 'quoteDeleted');

  await newQuote('Unmatched');
  await write(
    `PATCH ${quote}`,
    { changes: [car('annualMileage', 9000)], applyRating: true },
    'quoteChanged',
  );
  await write(`PUT ${quote}/autoRenewal`, { enabled: false }, 'renewalTurnedOff');
  await write(`PUT ${quote}/promoCode`, { promoCode: 'RETAILER' }, 'quoteChanged');
  await write(
    `PATCH ${quote}/promotions/{promoId}`,
    { promotionActivationCode: 'HALDEN-4827' },
    'quoteChanged',
  );
  await write(`POST ${quote}/retain`, { email: 'quotes@example.com' }, 'quoteEmailed');
  await write(`POST ${quote}/upgrade`, undefined, 'quoteStarted');
  await write(`PUT ${quote}/id-check`, undefined, 'checkRun');
  const { fileId } = await sendFile(
    server.url,
    customer,
    `/proposals/${ids.proposalCode}/files?question=evidence.licence`,
  );
  await write(`POST ${quote}/evidence`, { fileIds: [fileId] }, 'filesChanged');
  await write(
    `POST /admin${quote}/checks/{kind}/clear`,
    { evidence: 'Saw a passport' },
    'checkCleared',
  );
  await customer.delete(`/api/proposals/${ids.proposalCode}`);

  const byPhone = await newQuote();
  const data = { answersConfirmed: true, termsAndConditions: true };
  await customer.put(`${byPhone.path}/id-check`);
  await write(`PUT ${quote}/verify`, undefined, 'checkRun');
  await write(`PUT ${quote}/terms`, { revision: byPhone.first.revision, data }, 'termsAccepted');
  await write(`POST ${quote}/account`, undefined, 'accountOpened');
  await write(
    'POST /stripe/moto/checkout/proposal/{proposalCode}',
    await card(),
    'paymentTaken',
    'policyBought',
  );

  const byMandate = await newQuote();
  for (const check of ['id-check', 'verify']) await customer.put(`${byMandate.path}/${check}`);
  await write('POST /customerAccounts', { proposalCode: byMandate.code }, 'accountOpened');
  await reachCheckout(customer, byMandate);
  await setUpMandate(customer, byMandate);
  await write(`POST ${quote}/bind`, { method: 'DIRECT_DEBIT' }, 'policyBought');
}

async function walkPolicies() {
  const single = await billedCustomer(server.url, 'single@example.com', {
    schedule: 'SINGLE_PAYMENT',
  });
  const { adjustmentId } = (await single.adjust(legal)).body;
  const pay = await actingFor(single.userId, { adjustmentId });
  await pay(
    'POST /stripe/moto/checkout/mta/{adjustmentId}',
    await card(),
    'paymentTaken',
    'policyChanged',
  );

  const { client, userId, policyId, accountId, bankWill } = await billedCustomer(
    server.url,
    'monthly@example.com',
  );
  const drawn = (await policyCalls(client, policyId).adjust(legal)).body;
  const ids = {
    policyId,
    accountId,
    adjustmentId: drawn.adjustmentId,
    fileName: 'a.pdf',
    itemId: '',
    claimReference: '',
  };
  const write = await actingFor(userId, ids);
  const waiver = { subject: 'adjustment', id: drawn.adjustmentId, note: 'Our mistake' };
  await write('POST /feeWaivers', waiver, 'feeWaived');
  await write('POST /policyAdjustments/{adjustmentId}/commit', undefined, 'policyChanged');
  await write('PUT /policies/{policyId}/autoRenewal', { enabled: false }, 'renewalTurnedOff');

  const file = new FormData();
  file.append('file', new File([new Uint8Array(acceptedFiles.pdf)], ids.fileName));
  await write('POST /documents/upload/stage/{policyId}', file, 'filesChanged');
  await write('DELETE /documents/upload/stage/{policyId}/{fileName}', undefined, 'filesChanged');
  await write('POST /documents/upload/stage/{policyId}', file, 'filesChanged');
  await write(
    'POST /documents/upload/commit/{policyId}',
    { fileNames: [ids.fileName], purpose: 'identity' },
    'filesChanged',
  );

  const reviewer = await server.admin(userId, ['action:review-documents']);
  [{ itemId: ids.itemId }] = (await reviewer.get('/api/admin/work')).body;
  const item = '/admin/work/{itemId}';
  await write(`PUT ${item}/holder`, { taken: true }, 'workTaken');
  await write(`PUT ${item}/holder`, { taken: false }, 'workGivenBack');
  await write(`POST ${item}/decision`, { outcome: 'accepted', note: 'Matches' }, 'workDecided');
  await write(
    'POST /customerAccounts/{accountId}/credits',
    { amount: 100, reason: 'A long wait' },
    'creditGiven',
  );

  const claim = { claimType: 'THEFT', occurredDate: '2026-12-01' };
  ids.claimReference = (
    await write('POST /admin/policies/{policyId}/claims', claim, 'claimRecorded')
  ).claimReference;
  await write('POST /admin/claims/{claimReference}/settle', undefined, 'claimSettled');
  const corrected = { ...claim, claimType: 'GLASS', reason: 'Misheard' };
  await write('POST /admin/claims/{claimReference}/correct', corrected, 'claimCorrected');
  await write(
    'POST /admin/claims/{claimReference}/withdraw',
    { reason: 'Twice' },
    'claimWithdrawn',
  );

  await bankWill('fail', 2);
  await server.anyone.post('/sandbox/clock', { now: '2027-01-02T12:00:00Z' });
  await write('POST /stripe/moto/settle/{accountId}', await card(), 'paymentTaken');
  await write(
    'PUT /customerAccounts/{accountId}/paymentDay',
    { paymentDay: 9 },
    'paymentDayChanged',
  );
  await write('POST /policies/{policyId}/billingDay', { billingDay: 5 }, 'billingDayMoved');
}

async function walkReferrals() {
  const { client, userId, adjust } = await billedCustomer(server.url, 'referred@example.com');
  const { code } = await pricedProposal(client, (answers) => {
    delete answers['contact-details'];
    answers['your-car'].modifications = true;
  });
  const { adjustmentId } = (await adjust(car('modifications', true))).body;
  const write = await actingFor(userId, { proposalCode: code, adjustmentId });
  const [accept, decline] = ['accept', 'decline'].map((decision) => ({ decision, note: 'Seen' }));
  await write('POST /proposals/{proposalCode}/referral', {}, 'reviewRequested');
  await write('POST /admin/proposals/{proposalCode}/referral/decision', accept, 'referralAccepted');
  await write('POST /policyAdjustments/{adjustmentId}/referral', {}, 'reviewRequested');
  await write(
    'POST /admin/adjustments/{adjustmentId}/referral/decision',
    decline,
    'referralDeclined',
  );
}

async function walkCustomers() {
  const write = await actingFor((await server.user('ann@example.com')).userId, {});
  const caller = { email: 'new@example.com', firstName: 'Jo', lastName: 'Marsh' };
  await write('POST /admin/customers', caller, 'customerCreated');
  const report = { report: 'cover', from: '2026-12-01', to: '2026-12-01' };
  await write('POST /admin/reports', report, 'reportTaken');
  await write('POST /admin/impersonations', undefined, 'impersonated');
  await write('PATCH /policyholder', { phone: '07700 900456' }, 'accountChanged');
  await write(
    'POST /admin/customer/email',
    { email: 'anne@example.com', note: 'Mistyped' },
    'emailChanged',
  );
  await write('POST /admin/customer/notes', { note: 'Rang back' }, 'noteAdded');
  const { revision } = await write('GET /admin/customer/erasure', undefined);
  await write('POST /admin/customer/erasure', { revision }, 'dataErased');
}

test('every write that an admin can make is in the audit trail', async () => {
  await walkCustomers();
  await walkQuotes();
  await walkReferrals();
  await walkPolicies();
  expect([...walked, ...unrecorded].toSorted()).toEqual((await adminWrites()).toSorted());
}, 180_000);

test('an entry that the first release made by comparing rows still reads', async () => {
  const { userId } = await server.user('earlier@example.com');
  const changes = [{ field: 'proposals.p1.autoRenewalEnabled', before: true, after: false }];
  await server.connection.executeSql(
    `insert into audit_entries (brand, request_id, at, admin_id, admin_email, customer_id, action, changes)
     values ('halden', 'r1', now(), 'a1', 'clerk@example.com', $1, 'recordsChanged', $2)`,
    [userId, JSON.stringify(changes)],
  );
  const { body } = await (await server.admin(userId)).get('/api/admin/audit');
  expect(body).toMatchObject([{ action: 'recordsChanged', changes }]);
});
