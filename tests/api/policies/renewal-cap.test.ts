// £600 a year rises to £900 for terms from 2028, and an add-on from £37.20 to £60. The cap is 10%.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { car } from '../../support/api-client.ts';
import { billedCustomer, type BilledCustomer } from '../../support/billing.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { policyCalls } from '../../support/policy.ts';
import { startTestServer, type TestServer } from '../server.ts';

const rows = [
  { when: { input: 'annualMileage', above: 10_000 }, factor: 1.5 },
  { when: { input: 'annualMileage', below: 3000 }, factor: 0.5 },
];
const lines = [
  { id: 'main', base: 90_000 },
  { id: 'legal_expenses', base: 6000 },
];
const legal = { changeType: 'ADD_COVER', coverCode: 'legal_expenses' };

let server: TestServer;
let [plain, changed, edits]: BilledCustomer[] = [];

const goTo = (day: string) => server.anyone.post('/sandbox/clock', { now: `${day}T12:00:00Z` });
const pricesIn = ({ quote }) =>
  quote.availablePaymentSchedules[0].premiumBreakdown.map(({ totalPremium }) => totalPremium);
const renewalOf = async (one: BilledCustomer) => (await one.read()).renewalProposal;

beforeAll(async () => {
  const config = flatTariff([{ id: 'miles', rows, otherwise: 1 }]);
  const editions = [{ from: '2028-01-01', lines }];
  Object.assign(config['halden/tariffs/flat.json'], { renewalCapPercent: 10, editions });
  server = await startTestServer({ now: '2027-04-01T09:00:00Z', config });
  plain = await billedCustomer(server.url, 'plain@example.com', {
    request: { promoCode: 'WELCOME10' },
  });
  changed = await billedCustomer(server.url, 'changed@example.com');
  edits = await billedCustomer(server.url, 'edits@example.com');
  await changed.change(car('annualMileage', 12_000), legal);
  await goTo('2028-03-10');
}, 120_000);
afterAll(() => server.close());

test('each cover is capped against its latest price, before any discount', async () => {
  expect(pricesIn(await renewalOf(plain))).toEqual([5500]);
  expect(pricesIn(await renewalOf(changed))).toEqual([8250, 341]);
});

test("the customer's own changes move a capped renewal in proportion, and a new add-on is not capped", async () => {
  const path = `/api/proposals/${(await renewalOf(edits)).proposalCode}`;
  const edit = async (...changes: object[]) =>
    pricesIn((await edits.client.patch(path, { changes })).body);
  expect(await edit(car('annualMileage', 12_000), legal)).toEqual([8250, 500]);
  expect(await edit(car('annualMileage', 2000))).toEqual([2750, 500]);
});

test('a change during the capped term keeps the cap', async () => {
  await goTo('2028-04-16');
  const [{ policyId }] = (await plain.client.get('/api/policies')).body;
  const term = policyCalls(plain.client, policyId);
  expect(await term.change(car('annualMileage', 9000))).toMatchObject({ amountDue: 0 });
  // Half of April, at £82.50 in place of £55.
  expect(await term.change(car('annualMileage', 12_000))).toMatchObject({ amountDue: 1375 });
});
