// £50 a month, less a fifth with four years' discount. Each term renews on 1 April, and it is 10 May.
import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { knownPermissions } from '#domain/permissions.ts';
import { claims, policies } from '#server/policies/index.ts';
import { claimsToCount } from '#server/renewals/queries.ts';
import { car, priceOf, pricedProposal } from '../../support/api-client.ts';
import { expectBooksToAgree, holderOf } from '../../support/billing.ts';
import { reportClaim } from '../../support/claims.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { policyCalls } from '../../support/policy.ts';
import { buy } from '../../support/purchase.ts';
import { underwriterFor } from '../../support/referrals.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let [wronged, loaded, single]: Awaited<ReturnType<typeof holder>>[] = [];

const goTo = (day: string) => server.anyone.post('/sandbox/clock', { now: `${day}T12:00:00Z` });
const settle = async () =>
  server.anyone.post('/sandbox/clock', (await server.anyone.get('/sandbox/clock')).body);
const step = (input: string, min: number, factor: number) => ({
  id: input,
  rows: [{ when: { input, min }, factor }],
  otherwise: 1,
});

async function holder(email: string, paymentScheduleType = 'MONTHLY') {
  const client = await server.user(email);
  const proposal = await pricedProposal(client, (all) => {
    delete all['contact-details'];
    Object.assign(all['your-cover'], { noClaimsDiscount: 5, ncdProtection: false });
  });
  await proposal.change({ changeType: 'SELECT_PAYMENT_SCHEDULE', paymentScheduleType });
  const bought = await holderOf(server.url, email, client, await buy(client, proposal, 'CARD'));
  const staff = () => underwriterFor(server, client.userId, ...knownPermissions([]));
  const renewed = async () => (await client.get('/api/policies')).body[0];
  return {
    ...bought,
    staff,
    next: async () => policyCalls(client, (await renewed()).policyId),
    claim: (claimReference: string, occurredDate: string) =>
      reportClaim(server.url, { policyId: bought.policyId, claimReference, occurredDate }),
    amend: async (path: string, more = {}) =>
      (await staff()).post(`/api/admin/claims/${path}`, { reason: 'Our mistake', ...more }),
    /** The price, the years of discount and the claims, once whatever is due has run. */
    async term() {
      await settle();
      const { currentPolicyVersion: version } = await renewed();
      const { insuredAssets, insuredProfiles } = version.quote;
      const listed = insuredProfiles[0].data.vehicleClaimsHistory ?? [];
      return [
        priceOf(version),
        insuredAssets[0].data.noClaimsDiscount,
        listed.map(({ type }) => type),
      ];
    },
    async lastChange() {
      const { body } = await client.get(`/api/policies/${(await renewed()).policyId}/history`);
      const { prorataPremium, fees } = body.find(({ type }) => type === 'MTA');
      return [prorataPremium, fees];
    },
    async item() {
      const desk = await staff();
      const [item] = await desk.queue();
      return item && (await desk.get(`/api/admin/work/${item.itemId}`)).body;
    },
  };
}

beforeAll(async () => {
  const config = flatTariff(
    [step('noClaimsDiscount', 4, 0.8), step('annualMileage', 10_001, 1.5)],
    {
      paymentSchedules: ['MONTHLY', 'SINGLE_PAYMENT'],
    },
  );
  const fees = [{ id: 'change', on: 'adjustment', amount: 1500 }];
  Object.assign(config['halden/tariffs/flat.json'], { fees });
  server = await startTestServer({ now: '2027-04-01T09:00:00Z', config });
  wronged = await holder('wronged@example.com');
  loaded = await holder('loaded@example.com');
  single = await holder('single@example.com', 'SINGLE_PAYMENT');
  await goTo('2028-03-10');
  await wronged.claim('CL-W', '2027-12-20');
  for (const month of [5, 6, 7, 8]) await loaded.claim(`CL-${month}`, `2027-0${month}-01`);
  const { proposalCode } = (await loaded.read()).renewalProposal;
  await (await loaded.staff()).accept(`proposals/${proposalCode}`, { loadingPercent: 50 });
  await goTo('2028-04-16');
  await (await wronged.next()).change(car('annualMileage', 12_000));
  await goTo('2028-05-10');
}, 180_000);
afterAll(() => server.close());

test('withdrawing a claim reprices every version of the next term, with no fee', async () => {
  expect(await wronged.term()).toEqual([7500, 3, ['TheftVehicle']]);
  await wronged.amend('CL-W/withdraw');
  expect(await wronged.term()).toEqual([6000, 6, []]);
  // Half of April at £10 less, half at £15 less, and May at £15 less.
  expect(await wronged.lastChange()).toEqual([-500 - 750 - 1500, undefined]);
  const { text } = (await wronged.mail(/has changed/)).at(-1);
  expect(text.replaceAll(/\s+/g, ' ')).toMatch(
    /your claims.*from 1 April 2028.*credited you £27.50/,
  );
});

test('a late claim counts once, in its own term, and so does its correction', async () => {
  await wronged.claim('CL-L', '2028-03-30');
  await wronged.claim('CL-L', '2028-03-30');
  expect(await wronged.term()).toEqual([7500, 3, ['TheftVehicle']]);
  expect(await wronged.lastChange()).toEqual([2750, undefined]);
  await wronged.amend('CL-L/correct', { claimType: 'GLASS', occurredDate: '2028-03-30' });
  expect(await wronged.term()).toEqual([6000, 6, ['Windscreen']]);

  const { policyId } = await wronged.next();
  const [term] = await server.db.select().from(policies).where(eq(policies.policyId, policyId));
  expect(await claimsToCount(server.db, term)).toEqual([]);
  // As the first release stored it, it waits for the next renewal.
  await server.db.update(claims).set({ reprices: false }).where(eq(claims.claimReference, 'CL-L'));
  expect(await claimsToCount(server.db, term)).toMatchObject([{ claimType: 'GLASS' }]);
});

test('a loading goes with the claim that called for it, and a claim that refers goes to a person', async () => {
  expect((await loaded.term())[0]).toBe(7500);
  await loaded.amend('CL-8/withdraw');
  const right = [5000, 0, Array(3).fill('TheftVehicle')];
  expect(await loaded.term()).toEqual(right);
  expect(await loaded.lastChange()).toEqual([-5000, undefined]);

  await loaded.claim('CL-9', '2027-09-01');
  expect(await loaded.term()).toEqual(right);
  const { item, facts } = await loaded.item();
  expect([item.kind, facts[0].value]).toEqual([
    'renewal-to-correct',
    expect.stringMatching(/referred/),
  ]);
  const decision = { outcome: 'noted', note: 'Left as it is' };
  await (await loaded.staff()).post(`/api/admin/work/${item.itemId}/decision`, decision);
  await loaded.amend('CL-9/settle', { reason: undefined });
  expect([await loaded.term(), await loaded.item()]).toEqual([right, undefined]);
});

test('a rise on a term that was paid in one go waits for a person, until its cause ends', async () => {
  await single.claim('CL-S', '2028-03-30');
  expect(await single.term()).toEqual([48_000, 6, []]);
  expect((await single.item()).facts.slice(1, 3).map(({ value }) => value)).toEqual([
    '£480.00',
    '£600.00',
  ]);
  await single.amend('CL-S/withdraw');
  expect([await single.term(), await single.item()]).toEqual([[48_000, 6, []], undefined]);
  await expectBooksToAgree(server.url, [wronged, loaded, single]);
});
