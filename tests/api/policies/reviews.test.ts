// Referred changes and renewals, at £50 a month with a renewal cap of 10%.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { car, newUser, person, priceOf, pricedProposal } from '../../support/api-client.ts';
import { expectBooksToAgree, holderOf } from '../../support/billing.ts';
import { newDriver, policyCalls } from '../../support/policy.ts';
import { buy } from '../../support/purchase.ts';
import { referralConfig, standing, underwriterFor } from '../../support/referrals.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
type Holder = Awaited<ReturnType<typeof holder>>;
let [loaded, plain, slow, silent, unheard]: Holder[] = [];

const miles = (count: number) => car('annualMileage', count);
const goTo = (day: string) => server.anyone.post('/sandbox/clock', { now: `${day}T12:00:00Z` });
const at = ({ adjustmentId }) => `adjustments/${adjustmentId}`;
const teenager = newDriver({
  firstName: 'Alex',
  dateOfBirth: '2009-02-15',
  drivingLicence: { licenceType: 'UKFull', validFrom: '2026-06-01', hasConvictions: false },
});

/** With a loading, the policy is bought for 60,000 miles on those terms. */
async function holder(email: string, loadingPercent?: number) {
  const client = await newUser(server.url, email);
  const staff = () => underwriterFor(server, client.userId);
  const proposal = await pricedProposal(client, (all) => {
    delete all['contact-details'];
    if (loadingPercent) all['your-car'].annualMileage = 60_000;
  });
  if (loadingPercent)
    await (await staff()).accept(`proposals/${proposal.code}`, { loadingPercent });
  const bought = await holderOf(server.url, email, client, await buy(client, proposal, 'CARD'));
  const post = (action: string) => (drawn) =>
    client.post(
      `/api/policyAdjustments/${drawn.adjustmentId}/${action}`,
      action === 'referral' ? {} : undefined,
    );
  return {
    ...bought,
    staff,
    ask: post('referral'),
    resume: post('resume'),
    price: async () => priceOf((await bought.read()).currentPolicyVersion),
    reviews: async () => (await client.get(`/api/policies/${bought.policyId}/referrals`)).body,
  };
}

beforeAll(async () => {
  const config = referralConfig();
  const editions = [{ from: '2028-01-01', lines: [{ id: 'main', base: 90_000 }] }];
  Object.assign(config['halden/tariffs/flat.json'], { renewalCapPercent: 10, editions });
  server = await startTestServer({ now: '2027-04-01T09:00:00Z', config });
  loaded = await holder('loaded@example.com', 20);
  plain = await holder('plain@example.com');
  slow = await holder('slow@example.com', 20);
  silent = await holder('silent@example.com');
  unheard = await holder('unheard@example.com');
  await goTo('2027-04-16');
}, 120_000);
afterAll(() => server.close());

test('a loading lasts through other changes, backdated or not, and never covers a worse risk', async () => {
  expect(await loaded.change(person('maritalStatus', 'Single'))).toMatchObject({ amountDue: 0 });
  const backdating = policyCalls(await loaded.staff(), loaded.policyId);
  const earlier = { adjustmentType: 'MTA', changes: newDriver(), effectiveAt: '2027-04-10' };
  const { body } = await backdating.commit((await backdating.draw(earlier)).body);
  expect(body).toMatchObject({ confirmed: true, amountDue: 0 });
  expect(await loaded.price()).toBe(6000);

  const worse = (await loaded.adjust(miles(400_000))).body;
  expect(worse).toMatchObject({ outcome: 'REFERRAL', ending: 'CANCELLED', referral: 'OFFERED' });
  await loaded.adjust(miles(400_000));
  const staff = await loaded.staff();
  expect(await staff.queue()).toMatchObject([{ kind: 'change-referred' }]);
  await staff.decline(at(worse));
  expect(await loaded.reviews()).toMatchObject([{ status: 'DECLINED' }]);
  expect((await loaded.adjust(miles(400_000))).body.referral).toBe('DECLINED');
  expect((await loaded.resume(worse)).body.ending).toBe('CANCELLED');
});

test('a declined fact stays in the queue until staff say how it was settled', async () => {
  const staff = await loaded.staff();
  const [{ kind, itemId }] = await staff.queue();
  expect(kind).toBe('cover-in-doubt');
  const { facts } = (await staff.get(`/api/admin/work/${itemId}`)).body;
  expect(facts).toMatchObject([{ value: expect.stringMatching(/60,000.*400,000/) }]);
  await staff.post(`/api/admin/work/${itemId}/decision`, { outcome: 'noted', note: 'A slip' });
  expect(await staff.queue()).toEqual([]);
});

test('a slip that the customer puts right leaves the queue', async () => {
  await plain.adjust(miles(90_000));
  await plain.change(miles(9000));
  expect(await (await plain.staff()).queue()).toEqual([]);
});

test('a change waits past its 30 minutes and another change, and is priced when it is confirmed', async () => {
  const drawn = (await plain.adjust(...teenager)).body;
  expect((await plain.resume(drawn)).status).toBe(409);
  await plain.ask(drawn);
  await goTo('2027-04-18');
  await plain.change(person('maritalStatus', 'Single'));
  const staff = await plain.staff();
  const { revision, differences } = await staff.read(at(drawn));
  expect(differences).toContainEqual(expect.objectContaining({ after: 'Alex' }));
  await staff.accept(at(drawn), {
    revision,
    loadingPercent: 30,
    endorsements: ['TRACKER_REQUIRED'],
  });
  expect(await plain.reviews()).toEqual([{ adjustmentId: drawn.adjustmentId, status: 'ACCEPTED' }]);
  expect(await plain.price()).toBe(5000);
  await expect.poll(() => plain.mail(/We can cover your change/)).toHaveLength(1);

  await goTo('2027-04-21');
  const again = (await plain.resume(drawn)).body;
  // Ten days of thirty, at £65 in place of £50.
  expect((await plain.commit(again)).body).toMatchObject({ confirmed: true, amountDue: 500 });
  const { quote } = (await plain.read()).currentPolicyVersion;
  expect(quote.insuredProfiles[0].data.maritalStatus).toBe('Single');
  expect(quote.endorsements).toContainEqual(expect.objectContaining({ code: 'TRACKER_REQUIRED' }));
  expect(await plain.reviews()).toEqual([]);
  expect((await plain.resume(drawn)).status).toBe(409);

  await plain.change({ changeType: 'REMOVE_PROFILE', profileCode: 'p1' });
  expect(await plain.price()).toBe(6500);
});

test('terms for a fact that are not taken up leave the cover in doubt, until it is cancelled', async () => {
  const drawn = (await silent.adjust(miles(60_000))).body;
  await (await silent.staff()).accept(at(drawn), { loadingPercent: 50 });
  const queue = async () => (await silent.staff()).queue();
  await goTo('2027-05-21');
  expect(await queue()).toEqual([]);
  await goTo('2027-05-22');
  expect(await queue()).toMatchObject([{ kind: 'cover-in-doubt', policyId: silent.policyId }]);
  await silent.commit((await silent.cancel()).body);
  expect(await queue()).toEqual([]);
});

test('a renewal is judged afresh, and its loading comes after the cap', async () => {
  await slow.ask((await slow.adjust(...teenager)).body);
  await unheard.adjust(miles(60_000));
  await goTo('2028-03-10');
  const renewalOf = async (one: Holder) => (await one.read()).renewalProposal;
  // Last year's loading is not part of what the cap is measured from.
  expect(standing(await renewalOf(plain))).toEqual(['QUOTE', undefined, 5500]);
  const offered = await renewalOf(loaded);
  expect(standing(offered)).toEqual(['REFERRAL', 'OFFERED', undefined]);

  for (const one of [loaded, slow])
    await one.client.post(`/api/proposals/${(await renewalOf(one)).proposalCode}/referral`, {});
  const staff = await loaded.staff();
  expect(await staff.queue()).toMatchObject([{ kind: 'renewal-referred' }]);
  await staff.accept(`proposals/${offered.proposalCode}`, { loadingPercent: 40 });
  expect(standing(await renewalOf(loaded))).toEqual(['QUOTE', 'ACCEPTED', 7700]);
  await expect.poll(() => loaded.mail(/We can cover your renewal/)).toHaveLength(1);
}, 120_000);

test('an accepted renewal renews, and a review that still waits ends with the term', async () => {
  await goTo('2028-04-02');
  const [renewed] = (await loaded.client.get('/api/policies')).body;
  expect([renewed.renewalCycle, priceOf(renewed.currentPolicyVersion)]).toEqual([1, 7700]);
  expect((await slow.read()).policyDetail.policyStatus).toBe('LAPSED');
  expect(await (await slow.staff()).queue()).toEqual([]);
  await expect.poll(() => slow.mail(/couldn't finish reviewing/)).toHaveLength(2);
  // A reported fact that nobody decided is not lost as the policy renews without it.
  expect(await (await unheard.staff()).queue()).toMatchObject([{ kind: 'cover-in-doubt' }]);
  await expectBooksToAgree(server.url, [loaded, plain, slow, silent, unheard]);
}, 120_000);
