// £600 a year from 1 April, loaded by 25%, with fees, commission, a deposit and a charge for credit.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { apiClient, car, priceOf, pricedProposal } from '../../support/api-client.ts';
import { holderOf, type BilledCustomer } from '../../support/billing.ts';
import { withCharges } from '../../support/charges.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { policyCalls } from '../../support/policy.ts';
import { buy } from '../../support/purchase.ts';
import { secret, underwriterFor } from '../../support/referrals.ts';
import { startTestServer, type TestServer } from '../server.ts';

const email = 'sam@example.com';
const factor = { table: 'miles', column: 'factor', match: { miles: { input: 'annualMileage' } } };
const ratedAt = (middle: number) => ({
  ...withCharges(flatTariff([{ id: 'miles', factor }])),
  'halden/rates/miles.csv': `Miles from,Miles to,Factor\n,10000,1\n10001,50000,${middle}\n50001,,1\n`,
});
const driving = (annualMileage: number) => (answers) => {
  delete answers['contact-details'];
  answers['your-car'].annualMileage = annualMileage;
};

let server: TestServer;
let sam: BilledCustomer;
beforeAll(async () => {
  server = await startTestServer({ now: '2027-04-01T09:00:00Z', config: ratedAt(1.5) });
  const client = await server.user(email);
  const proposal = await pricedProposal(client, driving(60_000));
  await client.post(`${proposal.path}/referral`, {});
  const staff = await underwriterFor(server, client.userId);
  await staff.accept(`proposals/${proposal.code}`, { loadingPercent: 25 });
  sam = await holderOf(server.url, email, client, await buy(client, proposal, 'CARD'));
}, 120_000);
afterAll(() => server.close());

async function books() {
  const staff = await server.admin(sam.userId, ['access:finance']);
  const totals: Record<string, number> = {};
  for (const { postings } of (await staff.get(`${sam.path}/ledger`)).body)
    for (const { book, amount } of postings) totals[book] = (totals[book] ?? 0) + amount;
  return totals;
}

test('the deposit, the charge and commission follow a loading, and the fee does not', async () => {
  const { quote } = (await sam.read()).currentPolicyVersion;
  expect(quote.availablePaymentSchedules[0].instalments).toMatchObject({
    cashPrice: 75_000,
    deposit: 14_995,
    // £54.55 of premium, and 8% of that.
    payments: Array(11).fill(5891),
    totalPayable: 79_796,
    apr: 16.8,
  });
  // 15% of £55.80, which is £62.50 without its tax.
  expect(await books()).toMatchObject({ commission: 837, fees: -2500, STRIPE: 17_495 });
});

test("the customer's copy of their data has neither the commission nor the note", async () => {
  const staff = await server.admin(sam.userId, ['action:export-data']);
  const { records } = (await staff.get('/api/admin/customer/data')).body;
  expect(records.work_items).toMatchObject([{ outcome: 'accepted' }]);
  expect(records.ledger_postings).toContainEqual(expect.objectContaining({ book: 'fees' }));
  const holding = (words: string) =>
    Object.keys(records).filter((table) => JSON.stringify(records[table]).includes(words));
  // The terms of business say that there is one, and not how much.
  expect([holding('commission'), holding(secret)]).toEqual([['document_bodies'], []]);
});

test('after a restart on other rates, a change is priced on the table that was archived', async () => {
  await server.close();
  server = await startTestServer({
    keepData: true,
    now: '2027-04-16T12:00:00Z',
    config: ratedAt(2),
  });
  const client = apiClient(server.url, (await server.user(email)).token);
  expect(priceOf((await pricedProposal(client, driving(12_000))).first)).toBe(10_000);

  const policy = policyCalls(client, sam.policyId);
  // Half of April at £93.75 in place of £62.50, and the fee.
  expect(await policy.change(car('annualMileage', 12_000))).toMatchObject({
    confirmed: true,
    prorataPremium: 1563,
    amountDue: 3063,
  });
  expect(priceOf((await policy.read()).currentPolicyVersion)).toBe(9375);
  // £4.19 of commission is given back, and £6.28 is earned.
  expect(await books()).toMatchObject({ commission: 1046, fees: -4000 });
}, 120_000);
