// Tarn's five days of driveaway cover, and the annual policy that follows them.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { packagePath } from '#config/package-root.ts';
import { car, changesFor, person, quote, startProposal } from '../../support/api-client.ts';
import { policyCalls } from '../../support/policy.ts';
import { buy, reachCheckout } from '../../support/purchase.ts';
import { underwriterFor } from '../../support/referrals.ts';
import { startTestServer, type TestServer } from '../server.ts';

const example = (name: string) =>
  JSON.parse(readFileSync(packagePath(`product-config/tarn/examples/${name}.json`), 'utf8'))
    .answers;
const promotions = [{ id: 'year', code: 'YEAR', percent: 10, payments: 12 }];

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({
    settings: { COVERFORM_BRAND: 'tarn' },
    config: {
      'tarn/products/annual.json': (json) => Object.assign(json, { promotions }),
      ...Object.fromEntries(
        ['en', 'cy'].map((language) => [
          `tarn/wording/${language}/product.json`,
          (json) => (json.promotions = { year: { name: 'Year', terms: ['Terms'] } }),
        ]),
      ),
    },
  });
});
afterAll(() => server.close());

const startOn = (value: string) => ({
  changeType: 'START_DATE_CHANGE',
  update: { path: 'startDate', value },
});
let customers = 0;

/** A driveaway quote from 6 December, with its upgrade. */
async function quoted() {
  const email = `driver.${(customers += 1)}@example.com`;
  const user = await server.user(email);
  const driveaway = await startProposal(user, { schemeCode: 'driveaway' });
  const { 'contact-details': _contact, ...answers } = example('driveaway');
  answers['start-date'].startDate = '2026-12-06';
  const { body } = await user.patch(driveaway.path, {
    applyRating: true,
    changes: changesFor(answers),
  });
  const code = body.upsellProposal.proposalCode;
  const annual = { code, path: `/api/proposals/${code}` };
  const edit = async (...changes: object[]) => (await user.patch(annual.path, { changes })).body;
  const {
    'your-car': ownCar,
    'about-you': you,
    'your-cover': cover,
    ...rest
  } = example('standard');
  const missing = (all: object, given: object) =>
    Object.fromEntries(Object.entries(all).filter(([name]) => !(name in given)));
  const more = {
    'your-car': missing(ownCar, answers['your-car']),
    'about-you': missing(you, answers['about-you']),
    'your-cover': cover,
    'before-we-begin': rest['before-we-begin'],
  };
  const bought = async (proposal) =>
    policyCalls(user, (await buy(user, proposal, 'CARD')).policyId);
  return {
    email,
    user,
    driveaway,
    annual,
    edit,
    read: async () => (await user.get(annual.path)).body,
    /** Answers what only the annual policy asks. */
    price: () => edit(...changesFor(more)),
    buyDriveaway: () => bought(driveaway),
    buyAnnual: () => bought(annual),
  };
}

type Policy = ReturnType<typeof policyCalls>;
const drawMove = async (policy: Policy, day: string) =>
  (await policy.draw({ adjustmentType: 'SDA', changes: [startOn(day)] })).body;
const move = async (policy: Policy, day: string) => policy.commit(await drawMove(policy, day));
const startOf = async (policy: Policy) =>
  (await policy.read()).policyDetail.inceptedAt.slice(0, 10);

const mailTo = (email: string, words: string) =>
  vi.waitFor(
    async () => {
      const { body } = await server.anyone.get('/sandbox/inbox');
      return body.find(({ to, subject }) => to.includes(email) && subject.includes(words)).text;
    },
    { timeout: 30_000, interval: 200 },
  );

async function withBoth() {
  const customer = await quoted();
  const driveaway = await customer.buyDriveaway();
  await customer.price();
  return { email: customer.email, driveaway, annual: await customer.buyAnnual() };
}

test('an upgrade that was priced first starts as the driveaway ends, wherever that moves', async () => {
  const { price, read, user, annual, buyDriveaway, buyAnnual } = await quoted();
  expect(await price()).toMatchObject({ status: 'QUOTE', quote: { startDate: '2026-12-06' } });
  await reachCheckout(user, annual);
  const driveaway = await buyDriveaway();
  expect((await read()).quote.startDate).toBe('2026-12-11');
  expect((await user.get(`${annual.path}/checkout`)).body.outstandingSteps).toEqual(['terms']);
  await move(driveaway, '2026-12-02');
  expect((await read()).handover).toMatchObject({ fit: 'SEAMLESS', from: '2026-12-07' });
  expect(await startOf(await buyAnnual())).toBe('2026-12-07');
});

test('driveaway cover is not sold for days that its upgrade already insures', async () => {
  const { price, driveaway, buyAnnual, buyDriveaway } = await quoted();
  await price();
  await buyAnnual();
  expect((await driveaway.read()).handover).toMatchObject({ fit: 'OVERLAP', days: 5 });
  await expect(buyDriveaway()).rejects.toThrow(/already-covered/);
  await driveaway.change(quote('startDate', '2026-12-01'));
  expect((await (await buyDriveaway()).read()).standing.cover.handover.fit).toBe('SEAMLESS');
});

test("it takes the policy's present answers, and keeps its own and its promotion", async () => {
  const { user, annual, price, edit, read, buyDriveaway } = await quoted();
  await user.put(`${annual.path}/promoCode`, { promoCode: 'YEAR' });
  await price();
  await edit(car('annualMileage', 4321));
  await (await buyDriveaway()).change(car('vrn', 'CV16ABC'));
  const { insuredAssets, promotion } = (await read()).quote;
  expect(insuredAssets[0].data).toMatchObject({ vrn: 'CV16ABC', annualMileage: 4321 });
  expect(promotion.status).toBe('APPLIED');
});

test('a date that the customer chooses stays, and the gap or overlap is stated', async () => {
  const { price, edit, read, buyDriveaway } = await quoted();
  const driveaway = await buyDriveaway();
  await price();
  expect((await edit(startOn('2026-12-09'))).handover).toMatchObject({ fit: 'OVERLAP', days: 2 });
  await move(driveaway, '2026-12-01');
  expect((await read()).handover).toMatchObject({ fit: 'GAP', from: '2026-12-06', days: 3 });
});

test('once both are bought, moving the driveaway moves the annual policy', async () => {
  const { driveaway, annual } = await withBoth();
  const drawn = await drawMove(driveaway, '2026-12-02');
  expect(drawn.handover).toMatchObject({ moves: true, from: '2026-12-07' });
  expect(await startOf(annual)).toBe('2026-12-11');
  await Promise.all([driveaway.commit(drawn), driveaway.commit(drawn)]);
  expect(await startOf(annual)).toBe('2026-12-07');

  // The annual policy cannot start more than 30 days ahead.
  const far = await drawMove(driveaway, '2026-12-30');
  expect([far.handover.fit, far.handover.moves]).toEqual(['OVERLAP', undefined]);
  expect((await drawMove(annual, '2026-12-10')).handover).toMatchObject({ fit: 'GAP', days: 3 });
});

test('cancelling the driveaway, or changing its car, names the annual policy', async () => {
  const { email, driveaway, annual } = await withBoth();
  expect((await driveaway.adjust(car('vrn', 'CV16ABC'))).body.handover.fit).toBe('OTHER_CAR');
  const left = { fit: 'ALONE', policyId: annual.policyId };
  const { body } = await driveaway.cancel();
  expect(body.handover).toMatchObject(left);
  await driveaway.commit(body);
  expect((await driveaway.read()).standing.cover.handover).toMatchObject(left);
  expect(await mailTo(email, 'is cancelled')).toMatch(/TRN\d+, .* has not been cancelled/);
  await annual.commit((await annual.cancel()).body);
  expect((await driveaway.read()).standing.cover.handover).toBeUndefined();
});

test('a risk that is accepted for the driveaway is referred again for its upgrade', async () => {
  const { user, driveaway, buyDriveaway, price } = await quoted();
  await user.patch(driveaway.path, { changes: [person('dateOfBirth', '1944-05-09')] });
  const staff = await underwriterFor(server, user.userId);
  expect((await staff.accept(`proposals/${driveaway.code}`)).body.status).toBe('ACCEPTED');
  await buyDriveaway();
  expect(await price()).toMatchObject({ status: 'REFERRAL', referral: 'OFFERED' });
});

// Last, because it moves the clock.
test('as the driveaway ends, its mail says whether the annual policy takes over', async () => {
  const [seamless, late, without] = [await withBoth(), await withBoth(), await quoted()];
  await move(late.annual, '2026-12-14');
  await without.buyDriveaway();
  await server.anyone.post('/sandbox/clock', { now: '2026-12-12T12:00:00Z' });
  const ending = ({ email }) => mailTo(email, 'has ended');
  expect(await ending(seamless)).toMatch(/Your policy TRN\d+ takes over/);
  expect(await ending(seamless)).not.toContain('must not drive');
  expect(await ending(late)).toContain('3 days without cover');
  expect(await ending(without)).toContain('You must not drive');
});
