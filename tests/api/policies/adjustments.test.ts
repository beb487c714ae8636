import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  apiClient,
  car,
  person,
  pricedProposal,
  quote,
  readExample,
} from '../../support/api-client.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { payByCard } from '../../support/hosted-pages.ts';
import { policyCalls, policyholder } from '../../support/policy.ts';
import { buy, returnPaths } from '../../support/purchase.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
afterEach(() => server.close());

/** £50 a month, or £62 over 10,000 miles. Each add-on is £3.10 a month. */
const tariff = flatTariff([
  {
    id: 'miles',
    rows: [{ when: { input: 'annualMileage', above: 10_000 }, factor: 1.24 }],
    otherwise: 1,
  },
]);

async function start(now: string, alter?, config = {}) {
  server = await startTestServer({ now, config: { ...tariff, ...config } });
  return policyholder(server.url, alter);
}

const refusal = ({ status, body }) => `${status} ${body.code}`;
const rows = async (text) => (await server.connection.executeSql(text)).rows as any[];
const posted = async () =>
  (
    await rows(`select amount from ledger_postings join ledger_transactions using (transaction_id)
    where source = 'MTA' and book = 'customer' order by transaction_id`)
  ).map(({ amount }) => amount);
const farther = car('annualMileage', 12_000);
const legal = { changeType: 'ADD_COVER', coverCode: 'legal_expenses' };

function newDriver(answers = {}) {
  const { address: _a, homeOwnership: _h, ...driver } = readExample().answers['about-you'];
  const all = { ...driver, relationshipToInsured: 'Other', firstName: 'Alex', ...answers };
  return [
    { changeType: 'ADD_PROFILE', profileCode: 'p1' },
    ...Object.entries(all).map(([path, value]) => person(path, value, 'p1')),
  ];
}

test('a change shows what differs and what it costs, and confirming it makes a version, postings, documents and an e-mail', async () => {
  const sam = await start('2027-03-01T09:00:00Z');
  await server.setNow('2027-03-22T09:00:00Z');
  const { body: drawn } = await sam.adjust(farther, legal);
  expect(drawn).toMatchObject({
    outcome: 'ALLOWED',
    confirmed: false,
    deferred: false,
    prorataPremium: 487,
    paymentRequired: false,
  });
  expect(drawn.proration).toMatchObject({ days: 10, daysInPeriod: 31 });
  const { requestedOptionalCovers, availablePaymentSchedules } =
    drawn.updatedPolicyVersions[0].quote;
  expect(requestedOptionalCovers).toEqual(['legal_expenses']);
  expect(availablePaymentSchedules[0].additionalPremiumBreakdown).toMatchObject(
    [-1613, 2000, 100].map((totalPremium) => ({ totalPremium })),
  );
  expect(drawn.differences).toEqual([
    { subject: 'Your car', label: 'Yearly mileage', before: '8,000 miles', after: '12,000 miles' },
    { subject: 'Add-ons', label: 'Legal expenses', before: 'Not included', after: 'Included' },
  ]);
  expect((await sam.read()).currentPolicyVersion.number).toBe(1);

  const replies = await Promise.all([sam.commit(drawn), sam.commit(drawn)]);
  expect(replies.map(({ body }) => body.confirmed)).toEqual([true, true]);
  // Ten days in 31 of £50.00, £62.00 and £3.10.
  expect(await posted()).toEqual([-1613, 2000, 100]);
  expect(await rows('select sum(amount)::int as total from ledger_postings')).toEqual([
    { total: 0 },
  ]);
  expect(await rows('select distinct version from policy_documents order by version')).toEqual([
    { version: 1 },
    { version: 2 },
  ]);
  expect((await sam.client.get(`/api/policies/${sam.policyId}/history`)).body).toMatchObject([
    { version: 2, type: 'MTA', by: 'POLICYHOLDER', price: 6510, differences: drawn.differences },
    { version: 1, type: 'NEW', price: 5000 },
  ]);
  await vi.waitFor(async () => {
    const mail = (await server.anyone.get('/sandbox/inbox')).body.filter(({ subject }) =>
      subject.includes('has changed'),
    );
    expect(mail).toMatchObject([
      { to: sam.email, text: expect.stringMatching(/12,000 miles \(was 8,000 miles\)[^]*£4\.87/) },
    ]);
  }, 30_000);
});

test.each([
  ['a short month', '2027-01-31T12:00:00Z', '2027-02-27T12:00:00Z', 1, 28, 11],
  ['the day after it', '2027-01-31T12:00:00Z', '2027-02-28T12:00:00Z', 31, 31, 310],
  ['a leap day', '2028-02-01T12:00:00Z', '2028-02-29T12:00:00Z', 1, 29, 11],
  ['the first hour of a summer day', '2027-03-15T12:00:00Z', '2027-03-28T23:30:00Z', 17, 31, 170],
  ['the hour that the clocks repeat', '2027-10-15T12:00:00Z', '2027-10-30T23:30:00Z', 15, 31, 150],
])('a £3.10 add-on in %s', async (_name, bought, changed, days, daysInPeriod, amountDue) => {
  const sam = await start(bought);
  await server.setNow(changed);
  expect((await sam.adjust(legal)).body).toMatchObject({
    amountDue,
    proration: { days, daysInPeriod },
  });
});

test('on the shipped tariff, any change undone on the same day nets to zero', async () => {
  server = await startTestServer();
  const sam = await policyholder(server.url);
  const undoable = fc.oneof(
    fc
      .integer({ min: 8001, max: 40_000 })
      .map((miles) => [[car('annualMileage', miles)], [car('annualMileage', 8000)]]),
    fc
      .constantFrom('PublicRoad', 'GarageLocked')
      .map((place) => [[car('overnightLocation', place)], [car('overnightLocation', 'Driveway')]]),
    fc.constant([[legal], [{ ...legal, changeType: 'REMOVE_COVER' }]]),
  );
  await fc.assert(
    fc.asyncProperty(undoable, fc.integer({ min: 0, max: 330 }), async ([there, back], day) => {
      await server.setNow(new Date(Date.UTC(2026, 11, 2 + day, 12)).toISOString());
      const both = [await sam.change(...there), await sam.change(...back)];
      expect(both.map(({ confirmed }) => confirmed)).toEqual([true, true]);
      expect(both[0].amountDue + both[1].amountDue).toBe(0);
    }),
    { seed: 6, numRuns: 10 },
  );
  expect(
    await rows(`select sum(amount)::int as total from ledger_postings join ledger_transactions using (transaction_id)
    where source = 'MTA' and book = 'tax'`),
  ).toEqual([{ total: 0 }]);
});

describe('what is refused', () => {
  const now = '2026-12-01T12:00:00Z';

  test('answers that are read-only, hidden or outside the management sections', async () => {
    const sam = await start(now);
    for (const [change, path] of [
      [person('lastName', 'Other'), 'lastName'],
      [person('dateOfBirth', '1980-01-01'), 'dateOfBirth'],
      [person('hasClaims', true), 'hasClaims'],
      [person('email', 'other@example.com'), 'email'],
      [car('noClaimsDiscount', 3), 'noClaimsDiscount'],
      [quote('renewalMonth', 3), 'renewalMonth'],
      [quote('startDate', '2026-12-05'), 'startDate'],
      [{ changeType: 'SELECT_VOLUNTARY_EXCESS', excess: 300 }, 'voluntaryExcess'],
    ] as const) {
      const { status, body } = await sam.adjust(change);
      expect([status, body.errors[0].path]).toEqual([403, path]);
    }
    expect(refusal(await sam.adjust(car('annualMileage', '8,000')))).toBe('422 no-changes');
    expect(refusal(await sam.draw({ adjustmentType: 'SDA' }))).toBe('409 already-started');
  });

  test("a driver's name can be given when they are added, and not changed afterwards", async () => {
    const sam = await start(now);
    expect((await sam.change(...newDriver())).confirmed).toBe(true);
    expect(refusal(await sam.adjust(person('firstName', 'Alexis', 'p1')))).toBe(
      '403 forbidden-change',
    );
    expect(
      (await sam.change({ changeType: 'REMOVE_PROFILE', profileCode: 'p1' })).differences,
    ).toEqual([{ subject: 'Alex Tarrow', label: 'Driver', before: 'Covered', after: 'Removed' }]);
  });

  test("another person's policy or adjustment, and an ended policy", async () => {
    const sam = await start(now);
    const { body: drawn } = await sam.adjust(farther);
    const alex = policyCalls(await server.user('alex@example.com'), sam.policyId);
    for (const reply of [
      await alex.adjust(farther),
      await alex.commit(drawn),
      await alex.client.get(`/api/policyAdjustments/${drawn.adjustmentId}`),
    ]) {
      expect(reply.status).toBe(404);
    }
    await sam.commit((await sam.cancel()).body);
    expect([refusal(await sam.adjust(farther)), refusal(await sam.commit(drawn))]).toEqual([
      '409 policy-ended',
      '410 adjustment-gone',
    ]);
  });

  test('the second of two drawn up from one version, and one left for 30 minutes', async () => {
    const sam = await start(now);
    const drawn = [(await sam.adjust(farther)).body, (await sam.adjust(legal)).body];
    const replies = await Promise.all(drawn.map(sam.commit));
    expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 410]);

    const { body: slow } = await sam.adjust(car('usage', 'BusinessClass1'));
    await server.setNow('2026-12-01T12:32:00Z');
    expect(refusal(await sam.commit(slow))).toBe('410 adjustment-gone');
  });

  test('a change that leaves an answer missing, or adds a driver who fails screening', async () => {
    const sam = await start(now);
    const { body: invalid } = await sam.adjust(car('vrn', null));
    expect([invalid.outcome, refusal(await sam.commit(invalid))]).toEqual([
      'INVALID',
      '409 adjustment-invalid',
    ]);
    expect(await sam.change(...newDriver({ lastName: 'Watchlisted' }))).toMatchObject({
      confirmed: false,
      verificationClear: false,
    });
    expect((await sam.read()).currentPolicyVersion.number).toBe(1);
  });

  test('a car not yet held, by its validation profile, though one got since the start is fine', async () => {
    const sam = await start(now);
    await server.setNow('2027-02-10T12:00:00Z');
    const error = { code: 'carNotYetHeld', header: "You don't have this car yet" };
    expect((await sam.adjust(car('usageStartYearMonth', '2027-03'))).body.errors).toMatchObject([
      error,
    ]);
    const validation = { policyId: sam.policyId, data: { usageStartYearMonth: '2027-03' } };
    expect(
      (await sam.client.post('/api/form/validation/replacement-car', validation)).body,
    ).toMatchObject({ success: false, errors: [error] });
    expect((await sam.change(car('usageStartYearMonth', '2027-02'))).confirmed).toBe(true);
  });

  test('any change in the renewal window, where opting out still works', async () => {
    const sam = await start(now);
    await server.setNow('2027-11-02T23:59:00Z');
    expect((await sam.adjust(farther)).status).toBe(201);
    await server.setNow('2027-11-03T00:00:00Z');
    expect(refusal(await sam.adjust(farther))).toBe('409 in-renewal');
    const { body } = await sam.client.put(`/api/policies/${sam.policyId}/autoRenewal`, {
      enabled: false,
    });
    expect(body.policyDetail.autoRenewalEnabled).toBe(false);
  });

  test('any change with the management feature off', async () => {
    const sam = await start(now, undefined, {
      'halden/brand.json': (brand) => (brand.features = { management: false }),
    });
    expect([refusal(await sam.adjust(farther)), (await sam.read()).management]).toEqual([
      '403 management-off',
      undefined,
    ]);
  });
});

test('a conviction that has aged out of its window blocks nothing, though a new one that old is refused', async () => {
  const conviction = (convictionDate) => ({
    code: 'SP30',
    convictionDate,
    penaltyGiven: false,
    fineGiven: false,
    banGiven: false,
  });
  const sam = await start('2026-12-01T12:00:00Z', (answers) =>
    Object.assign(answers['about-you'].drivingLicence, {
      hasConvictions: true,
      convictions: [conviction('2021-12-05')],
    }),
  );
  await server.setNow('2027-02-01T12:00:00Z');
  const adding = (date) =>
    sam.adjust(person('drivingLicence.convictions', [conviction('2021-12-05'), conviction(date)]));
  expect((await adding('2027-01-20')).body.outcome).toBe('ALLOWED');
  expect((await adding('2021-12-06')).body.errors).toMatchObject([{ code: 'outsideWindow' }]);
});

test('confirming a referral cancels the policy as it stood, and credits the days left', async () => {
  const sam = await start('2027-03-01T09:00:00Z');
  await server.setNow('2027-03-22T09:00:00Z');
  const { body: drawn } = await sam.adjust(car('modifications', true));
  expect(drawn).toMatchObject({ outcome: 'REFERRAL', ending: 'CANCELLED', amountDue: -1613 });
  expect(drawn.updatedPolicyVersions[0].quote.referralReasons).toMatchObject([
    { code: 'modified' },
  ]);
  await sam.commit(drawn);
  const { policyDetail, currentPolicyVersion } = await sam.read();
  expect([
    policyDetail.policyStatus,
    currentPolicyVersion.quote.insuredAssets[0].data.modifications,
  ]).toEqual(['CANCELLED', false]);
});

test('before cover starts, a change waits for the start, and the start can move', async () => {
  const sam = await start(
    '2027-03-01T09:00:00Z',
    (answers) => (answers['start-date'].startDate = '2027-03-20'),
  );
  expect(await sam.change(farther)).toMatchObject({
    deferred: true,
    effectiveAt: '2027-03-20T00:00:00.000Z',
    amountDue: 1200,
  });
  const move = (value, ...more) =>
    sam.draw({
      adjustmentType: 'SDA',
      changes: [{ changeType: 'START_DATE_CHANGE', update: { path: 'startDate', value } }, ...more],
    });
  expect([
    (await move('2027-05-01')).status,
    (await move('2027-03-30', car('annualMileage', 5))).status,
  ]).toEqual([422, 403]);
  const { body: cleared } = await move(null);
  expect([cleared.outcome, refusal(await sam.commit(cleared))]).toEqual([
    'INVALID',
    '409 adjustment-invalid',
  ]);
  await sam.commit((await move('2027-03-30')).body);
  expect((await sam.read()).policyDetail).toMatchObject({
    inceptedAt: '2027-03-29T23:00:00.000Z',
    expiredAt: '2028-03-29T23:00:00.000Z',
  });
});

describe('on a single payment', () => {
  const single = flatTariff(tariff['halden/tariffs/flat.json'].lines[0].factors, {
    paymentSchedules: ['SINGLE_PAYMENT'],
  });
  const page = async (sam, { adjustmentId }) =>
    (await sam.client.post(`/api/stripe/checkout/mta/${adjustmentId}`, returnPaths)).body.url;
  const kept = async () =>
    (await server.anyone.get('/sandbox/payments')).body.map(
      ({ taken, refunded }) => taken - refunded,
    );

  test('a debit is confirmed by paying it, once, and a credit needs no payment', async () => {
    const sam = await start('2027-01-01T09:00:00Z', undefined, single);
    await server.setNow('2027-10-20T09:00:00Z');
    const { body: drawn } = await sam.adjust(farther);
    // 73 days in 365 of £744, less the same of £600.
    expect([drawn.amountDue, drawn.paymentRequired, refusal(await sam.commit(drawn))]).toEqual([
      2880,
      true,
      '402 payment-required',
    ]);
    await payByCard(await page(sam, drawn));
    expect(
      (await Promise.all([sam.commit(drawn), sam.commit(drawn)])).map(({ body }) => body.confirmed),
    ).toEqual([true, true]);
    expect(await kept()).toEqual([60_000, 2880]);
    expect(await sam.change(car('annualMileage', 8000))).toMatchObject({
      confirmed: true,
      amountDue: -2880,
    });
  });

  test('a payment that comes too late is refunded', async () => {
    const sam = await start('2027-01-01T09:00:00Z', undefined, single);
    const { body: drawn } = await sam.adjust(farther);
    const url = await page(sam, drawn);
    await server.setNow('2027-01-01T09:45:00Z');
    await payByCard(url);
    expect(refusal(await sam.commit(drawn))).toBe('410 adjustment-gone');
    await vi.waitFor(async () => expect(await kept()).toEqual([60_000, 0]), 30_000);
  });
});

test('a policy keeps its questions, wording and tariff after all three change', async () => {
  const { client, policyId } = await start('2027-03-01T09:00:00Z');
  await server.close();
  const config = {
    ...flatTariff([{ id: 'rise', otherwise: 3 }]),
    'halden/sections/about-you.json': {
      inputs: [
        { name: 'homeOwnership', remove: true },
        { name: 'useOfOtherCar', remove: true },
        { name: 'tenure', type: 'text', renamedFrom: ['homeOwnership'] },
        { name: 'hasDog', type: 'yesNo', validation: { required: true } },
      ],
    },
    'halden/sections/additional-drivers.json': {
      inputs: [{ name: 'useOfOtherCar', remove: true }],
    },
    'halden/wording/en/sections/about-you.json': {
      questions: { tenure: { label: 'Tenure' }, hasDog: { label: 'Dog' } },
    },
    'halden/content/en/covers/windscreen.html': '<p>No longer covered</p>',
    'halden/wording/en/sections/your-car.json': {
      questions: { annualMileage: { shortLabel: 'Distance' } },
    },
  };
  server = await startTestServer({ config, keepData: true });
  const sam = policyCalls(apiClient(server.url, client.token), policyId);
  const { body: product } = await sam.client.get(
    `/api/products/subscription?configHash=${(await sam.read()).configHash}`,
  );
  expect(JSON.stringify(product)).not.toMatch(/hasDog|tenure|Distance/);
  const covers = await sam.client.get(
    `/content/subscription/exposures?configHash=${product.configHash}`,
  );
  const { path } = covers.body.find(({ coverGroup }) => coverGroup === 'windscreen');
  expect((await sam.client.get(`/content${path}`)).body).toContain('Chips and cracks');
  const changed = await sam.change(farther, person('homeOwnership', 'Rent'));
  expect(changed).toMatchObject({
    confirmed: true,
    amountDue: 1200,
    differences: [{ label: 'Yearly mileage' }, { label: 'Home' }],
  });
});

test('a car keeps the value that it was priced at, though the quote was bought in the next year', async () => {
  server = await startTestServer({ now: '2026-12-30T09:00:00Z' });
  const client = await server.user('sam.tarrow@example.com');
  const proposal = await pricedProposal(client, (answers) => {
    delete answers['contact-details'];
    answers['start-date'].startDate = '2027-01-02';
  });
  await server.setNow('2027-01-02T09:00:00Z');
  const sam = policyCalls(client, (await buy(client, proposal, 'CARD')).policyId);
  const { body: drawn } = await sam.adjust(legal);
  const carIn = ({ insuredAssets }) => insuredAssets[0].data.vehicle;
  expect(carIn(drawn.updatedPolicyVersions[0].quote)).toEqual(carIn(proposal.first.quote));
  expect(drawn.proration.lines.map(({ coverGroup }) => coverGroup)).toEqual(['legal_expenses']);
  expect(refusal(await sam.adjust())).toBe('422 no-changes');
});

test('auto-renewal can be set only to what the product offers', async () => {
  const sam = await start('2027-03-01T09:00:00Z', undefined, {
    'uk-motor/product.json': ({ renewal }) => (renewal.autoRenewalOptions = [false]),
  });
  const choose = (enabled) =>
    sam.client.put(`/api/policies/${sam.policyId}/autoRenewal`, { enabled });
  expect((await choose(false)).body.autoRenewalOptions).toEqual([false]);
  expect(refusal(await choose(true))).toBe('403 forbidden-change');
});
