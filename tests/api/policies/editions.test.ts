// £600 a year with 12% tax becomes £720 with 20% for terms from 1 April. High mileage adds half.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { car, pricedProposal } from '../../support/api-client.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { policyholder } from '../../support/policy.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let [early, moved]: Awaited<ReturnType<typeof policyholder>>[] = [];

const startingOn = (startDate: string) => (answers) => {
  delete answers['contact-details'];
  answers['start-date'] = { startDate };
};
const goTo = (day: string) => server.anyone.post('/sandbox/clock', { now: `${day}T12:00:00Z` });
const staffFor = async ({ email }, permissions = ['action:view-prices']) =>
  server.admin((await server.user(email)).userId, ['access:impersonate', ...permissions]);

function priceOf({ quote }) {
  const { totalPremium, taxAmount } = quote.availablePaymentSchedules[0].totals;
  return [totalPremium, taxAmount, quote.taxPercent];
}

beforeAll(async () => {
  const rows = [{ when: { input: 'annualMileage', above: 10_000 }, factor: 1.5 }];
  const config = flatTariff([{ id: 'secretMiles', rows, otherwise: 1 }]);
  const editions = [{ from: '2027-04-01', taxPercent: 20, lines: [{ id: 'main', base: 72_000 }] }];
  Object.assign(config['halden/tariffs/flat.json'], { editions });
  server = await startTestServer({ now: '2027-03-20T09:00:00Z', config });
  early = await policyholder(server.url, startingOn('2027-03-31'), { email: 'early@example.com' });
  moved = await policyholder(server.url, startingOn('2027-03-31'), { email: 'moved@example.com' });
}, 120_000);
afterAll(() => server.close());

test.each([
  ['2027-03-31', [5000, 536, 12]],
  ['2027-04-01', [6000, 1000, 20]],
])('a quote that starts on %s has that edition, in its documents too', async (day, price) => {
  const { first, code } = await pricedProposal(early.client, startingOn(day));
  expect(priceOf(first)).toEqual(price);
  const { body: documents } = await early.client.get(`/api/proposals/${code}/documents`);
  const { location } = documents.find(({ docId }) => docId === 'policy-wording');
  expect((await server.anyone.get(location)).body).toContain(`Premium Tax at ${price[2]}%`);
});

test('a start date that is moved takes the edition of its new day', async () => {
  const update = { path: 'startDate', value: '2027-04-02' };
  const changes = [{ changeType: 'START_DATE_CHANGE', update }];
  const { body } = await moved.draw({ adjustmentType: 'SDA', changes });
  expect(body.proration.lines.map(({ amount, taxAmount }) => [amount, taxAmount])).toEqual([
    [-5000, -536],
    [6000, 1000],
  ]);
  await moved.commit(body);
  expect(priceOf((await moved.read()).currentPolicyVersion)).toEqual([6000, 1000, 20]);
});

test('a term keeps its edition through a change, whose working only staff can see', async () => {
  await goTo('2027-04-10');
  const { body: change } = await early.adjust(car('annualMileage', 12_000));
  const { code, first } = await pricedProposal(early.client, startingOn('2027-04-11'));
  const paths = [
    `adjustments/${change.adjustmentId}`,
    `policies/${early.policyId}`,
    `proposals/${code}`,
  ];
  const askAll = (client) =>
    Promise.all(paths.map((path) => client.get(`/api/admin/${path}/price`)));

  const staff = await staffFor(early);
  const [ofChange, , ofQuote] = await askAll(staff);
  expect(ofChange.body.map(({ lines }) => lines[0].total)).toEqual([60_000, 90_000]);
  expect(ofChange.body[1]).toMatchObject({
    file: 'tariffs/flat.json',
    taxPercent: 12,
    differs: false,
  });
  expect(ofChange.body[1].lines[0].steps[1]).toMatchObject({
    id: 'secretMiles',
    value: 1.5,
    running: 90_000,
    row: 1,
    given: [{ name: 'annualMileage', value: 12_000 }],
  });
  expect(ofQuote.body).toMatchObject([{ edition: '2027-04-01', lines: [{ total: 72_000 }] }]);

  await early.commit(change);
  const policy = await early.read();
  expect(priceOf(policy.currentPolicyVersion)).toEqual([7500, 804, 12]);
  expect((await askAll(staff))[1].body.map(({ lines }) => lines[0].total)).toEqual([
    60_000, 90_000,
  ]);

  const product = (await early.client.get('/api/products/subscription')).body;
  expect(JSON.stringify([first, change, policy, product])).not.toMatch(/secretMiles|tariffs\//);
  for (const client of [early.client, await staffFor(early, [])]) {
    expect((await askAll(client)).map(({ status }) => status)).toEqual([403, 403, 403]);
  }
  expect((await askAll(await staffFor(moved))).map(({ status }) => status)).toEqual([
    404, 404, 404,
  ]);
});

test('a renewal takes the edition of its own start', async () => {
  await goTo('2028-03-10');
  const { renewalProposal } = await early.read();
  expect(priceOf(renewalProposal)).toEqual([9000, 1500, 20]);
  const staff = await staffFor(early);
  const { body } = await staff.get(`/api/admin/proposals/${renewalProposal.proposalCode}/price`);
  expect(body).toMatchObject([{ differs: false, lines: [{ total: 108_000 }] }]);
});
