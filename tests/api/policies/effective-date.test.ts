import { afterAll, beforeAll, expect, test } from 'vitest';
import { car, person, readExample } from '../../support/api-client.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { policyCalls, policyholder } from '../../support/policy.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let customers = 0;

/** £50 a month, or £62 over 10,000 miles. Each add-on is £3.10 a month. */
const config = flatTariff([
  {
    id: 'miles',
    rows: [{ when: { input: 'annualMileage', above: 10_000 }, factor: 1.24 }],
    otherwise: 1,
  },
]);
const farther = car('annualMileage', 12_000);
const legal = { changeType: 'ADD_COVER', coverCode: 'legal_expenses' };

const moveTo = (day: string) => server.anyone.post('/sandbox/clock', { now: `${day}T12:00:00Z` });
const priceOf = ({ quote }) =>
  quote.availablePaymentSchedules.find(({ active }) => active).totals.totalPremium;
const mileageOf = ({ quote }) => quote.insuredAssets[0].data.annualMileage;

async function customer(alter?) {
  const email = `customer${customers++}@example.com`;
  const sam = await policyholder(server.url, alter, { email });
  const staff = policyCalls(await server.admin((await server.user(email)).userId), sam.policyId);
  const dated = (effectiveAt: string, ...changes: object[]) =>
    staff.draw({ adjustmentType: 'MTA', changes, effectiveAt });
  const charged = async () => {
    const { rows } = await server.connection.executeSql(`select sum(amount)::int as total
      from ledger_postings join ledger_transactions using (transaction_id)
      where book = 'customer' and cover ->> 'policyId' = '${sam.policyId}'`);
    return (rows as any[])[0].total;
  };
  const changeFrom = async (day: string, ...changes: object[]) =>
    (await staff.commit((await dated(day, ...changes)).body)).body;
  return { ...sam, staff, dated, changeFrom, charged };
}

function newDriver(firstName: string) {
  const { address: _a, homeOwnership: _h, ...driver } = readExample().answers['about-you'];
  const answers = Object.entries({ ...driver, relationshipToInsured: 'Other', firstName });
  return [
    { changeType: 'ADD_PROFILE', profileCode: 'p1' },
    ...answers.map(([path, value]) => person(path, value, 'p1')),
  ];
}

type Customer = Awaited<ReturnType<typeof customer>>;
let sam: Customer, ann: Customer, joe: Customer, kim: Customer;

// Everyone starts on 1 December. Sam adds legal cover on the 22nd, and Ann a driver and more miles.
beforeAll(async () => {
  server = await startTestServer({ config });
  [sam, ann, joe, kim] = [await customer(), await customer(), await customer(), await customer()];
  await moveTo('2026-12-22');
  await sam.change(legal);
  await ann.change(car('annualMileage', 9000), ...newDriver('Later'));
  await moveTo('2027-01-10');
});
afterAll(() => server.close());

test.each([
  ['2027-02-30', 'Please enter a valid date'],
  ['', 'Please enter a valid date'],
  ['2026-11-30', 'Change cannot take effect before inception'],
  ['2027-02-10', 'Change cannot take effect more than 30 days in advance'],
  ['2027-12-01', 'Change cannot take effect after next renewal'],
])('"%s" is refused: %s', async (day, message) => {
  const { status, body } = await sam.dated(day, farther);
  expect([status, body.errors]).toMatchObject([422, [{ path: 'effectiveAt', message }]]);
});

test.each([
  ['2026-12-01', '2026-12-01T12:00'],
  ['2026-12-02T09:00:00Z', '2026-12-02T00:00'],
  ['2027-01-10', '2027-01-10T12:00'],
  ['2027-02-09', '2027-02-09T00:00'],
])('%s takes effect at %s', async (day, instant) => {
  expect((await sam.dated(day, farther)).body.effectiveAt.slice(0, 16)).toBe(instant);
});

test('a backdated change re-rates the later version, and corrects both bills', async () => {
  const before = await sam.charged();
  const made = await sam.changeFrom('2026-12-11', farther);
  // £12 a month more: 11 and 10 of December's 31 days, and all of January.
  expect(made).toMatchObject({
    confirmed: true,
    backdated: true,
    amountDue: 2013,
    corrections: [
      { from: '2026-12-11', until: '2026-12-22', amount: 426 },
      { from: '2026-12-22', until: '2027-01-01', amount: 387 },
      { from: '2027-01-01', until: '2027-02-01', amount: 1200 },
    ],
  });
  expect(made.updatedPolicyVersions.map(priceOf)).toEqual([6200, 6510]);
  expect((await sam.charged()) - before).toBe(2013);
  expect(priceOf((await sam.read()).currentPolicyVersion)).toBe(6510);
  const history = (await sam.client.get(`/api/policies/${sam.policyId}/history`)).body;
  expect(history.map(({ type, by }) => `${type} ${by}`)).toEqual([
    'RERATED STAFF',
    'MTA STAFF',
    'MTA POLICYHOLDER',
    'NEW POLICYHOLDER',
  ]);

  const documents = `/api/documents/policy/${sam.policyId}`;
  const { location } = (await sam.client.get(`${documents}/policy-certificate`)).body;
  const certificate = (await sam.client.get(location.slice(location.indexOf('/api/')))).body;
  expect(certificate).toMatch(/relevant law<\/dt><dd>[^<]*10 January 2027/);

  await sam.changeFrom('2026-12-11', car('annualMileage', 8000));
  expect(await sam.charged()).toBe(before);
});

test("a later version keeps its own answers, and each version's new driver", async () => {
  const made = await ann.changeFrom('2026-12-01', farther, ...newDriver('Earlier'));
  expect(made.updatedPolicyVersions.map(mileageOf)).toEqual([12_000, 9000]);
  // £12 a month more for 21 of 31 days.
  expect(made.amountDue).toBe(813);
  const { insuredProfiles } = (await ann.read()).currentPolicyVersion.quote;
  expect(insuredProfiles.map(({ firstName }) => firstName)).toEqual(['Sam', 'Later', 'Earlier']);
});

test('a cancellation drops a change that is still to come, and credits it', async () => {
  const before = await kim.charged();
  expect((await kim.changeFrom('2027-01-22', legal)).amountDue).toBe(100);
  const { body } = await kim.commit((await kim.cancel()).body);
  // 22 of 31 days at £50, and the add-on's 10.
  expect(body.amountDue).toBe(-3548 - 100);
  expect((await kim.charged()) - before).toBe(-3548);
  expect(priceOf((await kim.read()).currentPolicyVersion)).toBe(5000);
});

test("a change dated ahead waits for its day, and takes in the customer's own", async () => {
  const before = await joe.charged();
  expect(await joe.changeFrom('2027-01-22', farther)).toMatchObject({
    deferred: true,
    amountDue: 387,
  });
  expect(mileageOf((await joe.read()).currentPolicyVersion)).toBe(8000);
  // The add-on for 22 of 31 days.
  expect(await joe.change(legal)).toMatchObject({ amountDue: 220, backdated: false });
  expect(priceOf((await joe.read()).currentPolicyVersion)).toBe(5310);
  await moveTo('2027-02-01');
  expect(priceOf((await joe.read()).currentPolicyVersion)).toBe(6510);
  expect((await joe.charged()) - before).toBe(387 + 220 + 6510);
});
