// Where features meet. £600 a year from 1 April, with every fee, a 20% deposit and 8% for credit.
// So checkout takes £25 and £119.96, of which £6.36 is held towards each of the eleven later months.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { knownPermissions } from '#domain/permissions.ts';
import { car, priceOf, pricedProposal } from '../../support/api-client.ts';
import { billedCustomer, expectBooksToAgree, total } from '../../support/billing.ts';
import type { BilledCustomer } from '../../support/billing.ts';
import { withCharges } from '../../support/charges.ts';
import { readDocument, textOf } from '../../support/documents.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { policyCalls } from '../../support/policy.ts';
import { underwriterFor } from '../../support/referrals.ts';
import { startTestServer, type TestServer } from '../server.ts';

const rows = [{ when: { input: 'annualMileage', above: 10_000 }, factor: 1.5 }];
const editions = [
  { from: '2027-04-25', lines: [{ id: 'main', base: 66_000 }] },
  {
    from: '2028-03-20',
    lines: [{ id: 'main', base: 72_000 }],
    fees: [{ id: 'renewal', amount: 2000 }],
  },
];

let server: TestServer;
let [coolsOff, moves, backdates, renews]: BilledCustomer[] = [];

beforeAll(async () => {
  const config = withCharges(flatTariff([{ id: 'miles', rows, otherwise: 1 }]), { editions });
  server = await startTestServer({ now: '2027-04-01T09:00:00Z', config });
  coolsOff = await billedCustomer(server.url, 'cools@example.com');
  moves = await billedCustomer(server.url, 'moves@example.com', { startDate: '2027-04-20' });
  backdates = await billedCustomer(server.url, 'backdates@example.com');
  renews = await billedCustomer(server.url, 'renews@example.com');
}, 120_000);
afterAll(() => server.close());

const goTo = (day: string) => server.anyone.post('/sandbox/clock', { now: `${day}T12:00:00Z` });
const staffFor = ({ userId }) => underwriterFor(server, userId, ...knownPermissions([]));
const ledgerOf = async (one: BilledCustomer) =>
  (await (await staffFor(one)).get(`${one.path}/ledger`)).body;
const paidBy = async (one: BilledCustomer) =>
  total(
    (await ledgerOf(one))
      .flatMap(({ postings }) => postings)
      .flatMap(({ book, amount }) => (book === 'STRIPE' ? amount : [])),
  );
const creditOf = ({ quote }) => quote.availablePaymentSchedules[0].instalments;

test('cooling off gives back no fee that was waived already', async () => {
  const { transactionId } = (await ledgerOf(coolsOff)).find(({ waivable }) => waivable);
  const waiver = { subject: 'account', id: coolsOff.accountId, transactionId, note: 'Goodwill' };
  await (await staffFor(coolsOff)).post('/api/feeWaivers', waiver);
  expect((await coolsOff.change(car('annualMileage', 9000))).amountDue).toBe(1500);
  await goTo('2027-04-10');
  const { closing } = (await coolsOff.commit((await coolsOff.cancel()).body)).body;
  // Nine days of thirty, and nothing else.
  expect(closing.refund).toBe(14_496 - 1500);
  await goTo('2027-04-12');
  expect(await paidBy(coolsOff)).toBe(1500);
});

test('a start that moves into a dearer edition asks for no more deposit', async () => {
  const update = { path: 'startDate', value: '2027-04-25' };
  const changes = [{ changeType: 'START_DATE_CHANGE', update }];
  const { body } = await moves.commit((await moves.draw({ adjustmentType: 'SDA', changes })).body);
  expect(body).toMatchObject({ confirmed: true, prorataPremium: 500, amountDue: 2000 });
  // £55 less £6.36, and 8% of that.
  expect(creditOf((await moves.read()).currentPolicyVersion).payments).toEqual(
    Array(11).fill(4864 + 389),
  );
});

test('a change that is backdated over two bills has one fee, and moves the charge for credit', async () => {
  await goTo('2027-05-17');
  const staff = policyCalls(await staffFor(backdates), backdates.policyId);
  const change = {
    adjustmentType: 'MTA',
    changes: [car('annualMileage', 12_000)],
    effectiveAt: '2027-04-16',
  };
  const { body } = await staff.commit((await staff.draw(change)).body);
  // Half of April and all May at £25 more. May's charge is 8% of £68.64, where it was £3.49.
  expect(body).toMatchObject({ prorataPremium: 1250 + 2500 + 200, amountDue: 3950 + 1500 });
});

test('cancelling then charges for credit only while cover ran, and leaves the APR as it was', async () => {
  const { apr } = creditOf((await backdates.read()).currentPolicyVersion);
  await backdates.commit((await backdates.cancel()).body);
  await goTo('2027-06-10');
  expect(creditOf((await backdates.read()).currentPolicyVersion).apr).toBe(apr);
  // April, 16 of May's 31 days of £75 and of £5.49, and three fees.
  expect(await paidBy(backdates)).toBe(6250 + 3871 + 283 + 2500 + 1500 + 5000);
});

test('the schedule and the mail of a cancelled policy promise no more instalments', async () => {
  for (const { client, policyId } of [coolsOff, backdates]) {
    const schedule = textOf(await readDocument(client, policyId, 'policy-schedule'));
    expect(schedule).toMatch(/Cancelled. Cover ends.*which ends its monthly payments/);
    expect(schedule).not.toMatch(/APR|you now pay/);
  }
  // £36.29 of cover, £2.66 of its charge and £63.60 of the deposit, less the fee. The change was unpaid.
  const [{ text }] = await backdates.mail(/is cancelled/);
  expect(text.replaceAll(/\s+/g, ' ')).toMatch(/£50.00.*credit of £52.55.*£1.95 left to pay/);
});

test('erasing a customer takes their review out of the queue', async () => {
  const client = await server.user('gone@example.com');
  const quote = await pricedProposal(client, (all) => {
    delete all['contact-details'];
    all['your-car'].annualMileage = 60_000;
  });
  await client.post(`${quote.path}/referral`, {});
  const staff = await staffFor(client);
  const [{ itemId }] = await staff.queue();
  const { revision } = (await staff.get('/api/admin/customer/erasure')).body;
  await staff.post('/api/admin/customer/erasure', { revision });
  const colleague = await staffFor(renews);
  expect((await colleague.get('/api/admin/work')).body).toEqual([]);
  expect((await colleague.get(`/api/admin/work/${itemId}`)).status).toBe(404);
});

test("a renewal has a coming edition's price and fee from its notice on, and its deposit follows a loading", async () => {
  await goTo('2028-03-10');
  const offer = async () => (await renews.read()).renewalProposal;
  expect(priceOf(await offer())).toBe(6000);
  const [notice] = await renews.mail(/renews on/);
  expect(notice.text).toContain('Renewal fee: £20.00');
  const { proposalCode } = await offer();
  await renews.client.patch(`/api/proposals/${proposalCode}`, {
    changes: [car('annualMileage', 60_000)],
  });
  await (await staffFor(renews)).accept(`proposals/${proposalCode}`, { loadingPercent: 10 });
  await goTo('2028-04-02');
  // £720 × 1.5 × 1.1 is £1,188. A fifth is the deposit, and each later month is £86.40 and 8%.
  const [{ currentPolicyVersion }] = (await renews.client.get('/api/policies')).body;
  expect(creditOf(currentPolicyVersion)).toMatchObject({
    deposit: 23_760,
    payments: Array(11).fill(8640 + 691),
    apr: 16.8,
  });
  expect(await paidBy(renews)).toBe(2500 + 63_839 + 2000 + 23_760);
  expect(await paidBy(moves)).toBe(2500 + 1500 + 66_000 + 11 * 389);
  await expectBooksToAgree(server.url, [coolsOff, moves, backdates, renews]);
}, 120_000);
