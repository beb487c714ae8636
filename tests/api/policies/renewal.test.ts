import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { allDeadlines } from '#server/app/index.ts';
import { setDeadline } from '#server/platform/deadlines/deadline.ts';
import { runDue } from '#server/platform/deadlines/run-due.ts';
import { termReminders } from '#server/policies/reminders.ts';
import { car, person, pricedProposal, priceOf, quote } from '../../support/api-client.ts';
import { reportClaim } from '../../support/claims.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { policyCalls, policyholder } from '../../support/policy.ts';
import { startTestServer, type TestServer } from '../server.ts';

type Holder = Awaited<ReturnType<typeof policyholder>>;

const renewsAt = '2028-01-31T00:00:00.000Z';
const highMileage = {
  id: 'mileage',
  rows: [{ when: { input: 'annualMileage', above: 10_000 }, factor: 1.5 }],
  otherwise: 1,
};
const protect = (answers) =>
  Object.assign(answers['your-cover'], { noClaimsDiscount: 5, ncdProtection: true });
const people = {
  stays: undefined,
  edits: undefined,
  leaves: undefined,
  referred: undefined,
  cancels: undefined,
  claims: (answers) =>
    Object.assign(answers['your-cover'], { noClaimsDiscount: 5, ncdProtection: false }),
  protected: protect,
  later: (answers) => (answers['start-date'].startDate = '2027-02-10'),
};

let server: TestServer;
const who = {} as Record<keyof typeof people, Holder>;

beforeAll(async () => {
  server = await startTestServer({
    now: '2027-01-31T12:00:00Z',
    config: flatTariff([highMileage]),
  });
  for (const [name, alter] of Object.entries(people))
    who[name] = await policyholder(server.url, alter, { email: `${name}@example.com` });
});
afterAll(() => server.close());

/** As if the server had been down until then. */
async function wakeAt(now: string) {
  await server.setNow(now);
  await runDue(server.services, new Date(now), { log: server.app.log, kinds: allDeadlines });
}

async function mailTo({ email }: Holder, subject: RegExp): Promise<string[]> {
  const { body } = await server.anyone.get('/sandbox/inbox');
  return body
    .filter((mail) => mail.to === email && subject.test(mail.subject))
    .map(({ text }) => text.replaceAll(/\s+/g, ' '));
}

const renewalOf = async (holder: Holder) => (await holder.read()).renewalProposal;
const pathOf = async (holder: Holder) => `/api/proposals/${(await renewalOf(holder)).proposalCode}`;
const edit = async (holder: Holder, ...changes: object[]) =>
  holder.client.patch(await pathOf(holder), { changes });
const termsOf = async ({ client }: Holder) => (await client.get('/api/policies')).body;
const statusesOf = async (holder: Holder) =>
  (await termsOf(holder)).map(({ policyDetail }) => policyDetail.policyStatus);
const claim = ({ policyId }: Holder, claimReference: string, claimType = 'ACCIDENT') =>
  reportClaim(server.url, { policyId, claimReference, claimType, occurredDate: '2027-12-20' });

describe('during the term', () => {
  test('a customer is told when cover that they bought ahead starts', async () => {
    await wakeAt('2027-02-09T23:59:00Z');
    expect(await mailTo(who.later, /has started/)).toEqual([]);
    await wakeAt('2027-02-10T00:00:00Z');
    expect(await mailTo(who.later, /has started/)).toHaveLength(1);
    expect(await mailTo(who.stays, /has started/)).toEqual([]);
  });

  test('a deferred cancellation stops renewal, and sends proof of the discount as it ends', async () => {
    const { cancels } = who;
    await cancels.commit((await cancels.cancel({ effectiveAt: '2027-02-20T00:00:00Z' })).body);
    expect((await cancels.read()).policyDetail.renewalStopped).toBe(true);
    expect(await mailTo(cancels, /proof/)).toEqual([]);
    await wakeAt('2027-02-20T00:00:00Z');
    expect(await mailTo(cancels, /proof/)).toEqual([
      expect.stringContaining('Years of no-claims discount: 1'),
    ]);
  });
});

describe('in the renewal window', () => {
  test("it opens 28 days before the end, with a notice that gives last year's price", async () => {
    await wakeAt('2028-01-02T23:59:00Z');
    expect(await renewalOf(who.stays)).toBeUndefined();
    await wakeAt('2028-01-03T00:00:00Z');
    const price = { schedule: 'MONTHLY', payment: 5000, total: 60_000 };
    expect(await renewalOf(who.stays)).toMatchObject({
      status: 'QUOTE',
      sourcePolicy: { policyId: who.stays.policyId, detail: { expiredAt: renewsAt } },
      renewal: { cycle: 1, price, lastPrice: price, noClaims: { before: 1, after: 2 } },
    });
    const notices = await mailTo(who.stays, /renews on 31 January 2028/);
    expect(notices).toHaveLength(1);
    expect(notices[0]).toContain("Last year's price: £600.00 for the term, at £50.00 a month");
    expect(notices[0]).toContain('renews automatically');
    expect(notices[0]).not.toContain('a number of years');
    expect(await renewalOf(who.cancels)).toBeUndefined();
  });

  test('a renewal cannot be listed, bought, deleted, moved or read by another', async () => {
    const { client } = who.stays;
    const path = await pathOf(who.stays);
    const listed = (await client.get('/api/proposals')).body;
    expect(listed.filter(({ sourcePolicy }) => sourcePolicy)).toEqual([]);
    expect((await client.post(`${path}/bind`, {})).body.code).toBe('is-renewal');
    expect((await client.delete(path)).body.code).toBe('is-renewal');
    expect((await who.edits.client.get(path)).status).toBe(404);
    for (const change of [
      quote('startDate', '2028-01-20'),
      car('noClaimsDiscount', 9),
      person('lastName', 'Other'),
    ])
      expect((await edit(who.stays, change)).status).toBe(403);
  });

  test("a customer's change re-prices the renewal as new business, and leaves the policy", async () => {
    const { edits } = who;
    expect((await edits.adjust(car('annualMileage', 12_000))).body.code).toBe('in-renewal');
    const { body } = await edit(edits, car('annualMileage', 12_000));
    const fresh = await pricedProposal(
      await server.visitor(),
      (answers) => (answers['your-car'].annualMileage = 12_000),
    );
    expect([priceOf(body), priceOf(fresh.first)]).toEqual([7500, 7500]);
    expect(priceOf((await edits.read()).currentPolicyVersion)).toBe(5000);
    await wakeAt('2028-01-03T01:00:00Z');
    expect(await mailTo(edits, /^Updated/)).toEqual([expect.stringContaining('£900.00')]);
  });

  test("an admin's change to the policy reaches the renewal, and keeps the customer's", async () => {
    const { edits } = who;
    const admin = await server.admin((await server.user(edits.email)).userId);
    await policyCalls(admin, edits.policyId).change(car('overnightLocation', 'PublicRoad'));
    expect((await renewalOf(edits)).quote.insuredAssets[0].data).toMatchObject({
      annualMileage: 12_000,
      overnightLocation: 'PublicRoad',
    });
  });

  test('claims join the disclosure and step the discount back, unless it is protected', async () => {
    await claim(who.claims, 'CL-1');
    await claim(who.claims, 'CL-2', 'GLASS');
    await claim(who.protected, 'CL-3');
    const { renewal, quote: quoted } = await renewalOf(who.claims);
    expect(renewal.noClaims).toEqual({ before: 5, after: 3, claims: 1, absorbed: 0 });
    expect(quoted.insuredProfiles[0].data.vehicleClaimsHistory).toMatchObject([
      { type: 'AccidentAtFault', date: '2027-12-20' },
      { type: 'Windscreen', date: '2027-12-20' },
    ]);
    expect((await renewalOf(who.protected)).renewal.noClaims).toMatchObject({ after: 5 });
  });

  test('a customer opts out with a reason, back in, and out with none', async () => {
    const { leaves } = who;
    const path = `${await pathOf(leaves)}/autoRenewal`;
    const choose = (choice: object) => leaves.client.put(path, choice);
    expect((await choose({ enabled: false, reason: 'Whim' })).status).toBe(422);
    expect((await choose({ enabled: false, reason: 'Price' })).body.autoRenewalEnabled).toBe(false);
    expect(await mailTo(leaves, /ends on/)).toEqual([expect.stringContaining('opt in before')]);
    expect((await choose({ enabled: true })).body.autoRenewalEnabled).toBe(true);
    expect((await choose({ enabled: false })).body.autoRenewalEnabled).toBe(false);
  });

  test('an answer that we cannot insure refers the renewal', async () => {
    const { body } = await edit(who.referred, car('annualMileage', 60_000));
    expect(body.status).toBe('REFERRAL');
    await wakeAt('2028-01-03T02:00:00Z');
    expect(await mailTo(who.referred, /ends on/)).toEqual([expect.stringContaining("can't renew")]);
  });
});

describe('once the term is over', () => {
  test('the next term starts with no gap, however late the server wakes', async () => {
    await wakeAt('2028-02-12T09:00:00Z');
    const [next, last] = await termsOf(who.edits);
    expect(last.policyDetail.policyStatus).toBe('RENEWED');
    expect(next).toMatchObject({
      policyNumber: last.policyNumber,
      renewalCycle: 1,
      policyDetail: {
        policyStatus: 'ACTIVE',
        inceptedAt: renewsAt,
        expiredAt: '2029-01-31T00:00:00.000Z',
        firstInceptedAt: last.policyDetail.inceptedAt,
      },
    });
    expect(priceOf(next.currentPolicyVersion)).toBe(7500);
    expect(next.currentPolicyVersion.quote.insuredAssets[0].data.noClaimsDiscount).toBe(2);
    // Its whole window passed while the server was down.
    expect(await statusesOf(who.later)).toEqual(['ACTIVE', 'RENEWED']);
  });

  test("the earlier term's claims are still listed", async () => {
    const { client, policyNumber } = who.claims;
    expect((await client.get(`/api/claims?policyNumber=${policyNumber}`)).body).toHaveLength(2);
  });

  test.each(['leaves', 'referred'])('a policy lapses, with proof: %s', async (name) => {
    expect(await statusesOf(who[name])).toEqual(['LAPSED']);
    expect(await mailTo(who[name], /proof/)).toEqual([
      expect.stringContaining('Years of no-claims discount: 2'),
    ]);
    const path = `${await pathOf(who[name])}/autoRenewal`;
    expect((await who[name].client.put(path, { enabled: true })).body.code).toBe('policy-ended');
  });

  test('meeting every deadline again does nothing', async () => {
    const before = (await server.anyone.get('/sandbox/inbox')).body.length;
    for (const { policyId: subjectId } of Object.values(who))
      for (const kind of Object.values(termReminders))
        await setDeadline(
          server.db,
          { kind },
          { brand: 'halden', subjectId, dueAt: new Date(renewsAt) },
        );
    await wakeAt('2028-02-12T09:01:00Z');
    expect((await server.anyone.get('/sandbox/inbox')).body).toHaveLength(before);
    expect(await statusesOf(who.stays)).toEqual(['ACTIVE', 'RENEWED']);
  });

  test('years of downtime are caught up, and the fourth notice says to shop around', async () => {
    for (const other of [who.edits, who.claims, who.protected, who.later]) {
      const [{ policyId }] = await termsOf(other);
      await other.client.put(`/api/policies/${policyId}/autoRenewal`, { enabled: false });
    }
    await wakeAt('2031-01-10T09:00:00Z');
    expect(await statusesOf(who.stays)).toEqual(['ACTIVE', 'RENEWED', 'RENEWED', 'RENEWED']);
    const [{ renewalProposal }] = await termsOf(who.stays);
    expect(renewalProposal.renewal).toMatchObject({ cycle: 4, noClaims: { after: 5 } });
    expect(await mailTo(who.stays, /renews on 31 January 2031/)).toEqual([
      expect.stringContaining('You have been with us a number of years.'),
    ]);
  });
});
