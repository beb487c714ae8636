import { sql } from 'drizzle-orm';
import { afterEach, expect, test } from 'vitest';
import { car, person, readExample } from '../../support/api-client.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { newDriver, policyCalls, policyholder } from '../../support/policy.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
afterEach(() => server.close());

const doubled = (id: string, when: object) => ({ id, rows: [{ when, factor: 2 }], otherwise: 1 });

/** £50 a month, doubled for each of: a driver under 25, a car of 5 or more, six months with it, a recent claim. */
const config = {
  ...flatTariff([
    doubled('young', { fact: 'youngestAge', below: 25 }),
    doubled('oldCar', { fact: 'carAge', min: 5 }),
    doubled('settled', { fact: 'monthsWithCar', min: 6 }),
    doubled('claimed', { fact: 'recentClaims', min: 1 }),
  ]),
  'halden/facts.json': {
    facts: {
      claimMonths: { monthsBetween: [{ input: 'date' }, { today: true }] },
      recentClaims: {
        count: 'vehicleClaimsHistory',
        where: { fact: 'claimMonths', min: 0, max: 11 },
      },
    },
  },
};

const at = (day: string) => server.setNow(`${day}T12:00:00Z`);
const quoteOf = (adjustment, index = 0) => adjustment.updatedPolicyVersions[index].quote;
const priceOf = (adjustment, index = 0) =>
  quoteOf(adjustment, index).availablePaymentSchedules[0].totals.totalPremium;
const born = (dateOfBirth: string, firstName = 'Alex') => newDriver({ firstName, dateOfBirth });
const oneMoreMile = car('annualMileage', 8001);

/** Bought on 1 December 2026, with a 2023 car that has been had since that month. */
async function start(startDate = '2026-12-01') {
  server = await startTestServer({ config });
  const sam = await policyholder(server.url, (answers) => {
    answers['start-date'].startDate = startDate;
    answers['your-car'].usageStartYearMonth = '2026-12';
  });
  const admin = await server.admin((await server.user(sam.email)).userId, ['action:mta-claims']);
  const staff = policyCalls(admin, sam.policyId);
  const dated = async (effectiveAt: string, ...changes: object[]) =>
    (await staff.draw({ adjustmentType: 'MTA', changes, effectiveAt })).body;
  return { ...sam, staff, dated };
}

test('a driver is judged on the day that they join', async () => {
  const sam = await start();
  await at('2027-06-10');
  const add = async (dateOfBirth: string) => (await sam.adjust(...born(dateOfBirth))).body;
  const [nineteen, twentyFive, eightySix] = [
    await add('2008-02-15'),
    await add('2002-02-15'),
    await add('1941-02-15'),
  ];
  expect([nineteen.outcome, eightySix.outcome]).toEqual(['ALLOWED', 'REFERRAL']);
  expect([priceOf(twentyFive), quoteOf(twentyFive).endorsements]).toEqual([5000, []]);
});

test('a birthday after joining changes nothing, unless the driver leaves and joins again', async () => {
  const sam = await start();
  await at('2027-02-01');
  expect(priceOf(await sam.change(...born('2002-02-15')))).toBe(10_000);
  await at('2027-03-01');
  expect((await sam.change(oneMoreMile)).amountDue).toBe(0);
  const remove = (profileCode: string) => ({ changeType: 'REMOVE_PROFILE', profileCode });
  const swapped = await sam.change(remove('p1'), ...born('2002-02-15'));
  expect([swapped.confirmed, swapped.amountDue]).toEqual([true, 0]);
  await sam.change(remove('p2'));
  await at('2027-03-02');
  expect(priceOf(await sam.change(...born('2002-02-15')))).toBe(5000);
});

test('a dated change is judged on its own date, and a later joiner keeps theirs', async () => {
  const sam = await start();
  await at('2027-02-10');
  expect(priceOf(await sam.dated('2027-02-14', ...born('2002-02-15')))).toBe(10_000);
  const ahead = await sam.dated('2027-02-15', ...born('2002-02-15'));
  expect(priceOf(ahead)).toBe(5000);
  await sam.staff.commit(ahead);
  await at('2027-03-01');
  const back = await sam.dated('2027-01-05', oneMoreMile);
  expect([back.amountDue, priceOf(back, 1)]).toEqual([0, 5000]);
  expect((await sam.dated('2027-01-05', ...born('2008-02-15', 'Jo'))).outcome).toBe('REFERRAL');
});

test('time alone changes no price, and a claim that is declared later counts', async () => {
  const sam = await start();
  await at('2027-08-10');
  expect((await sam.change(oneMoreMile)).amountDue).toBe(0);
  const claims = [{ date: '2027-07-01', type: 'Windscreen', ncdAffected: false }];
  const declared = await sam.staff.adjust(
    person('hasClaims', true),
    person('vehicleClaimsHistory', claims),
  );
  expect(priceOf(declared.body)).toBe(10_000);
});

test('a replacement car is judged and valued on the day that it joins', async () => {
  const sam = await start();
  const { specification } = readExample().answers['your-car'].vehicle;
  await at('2027-01-10');
  const replaced = await sam.change(
    car('vrn', 'NF20CAR'),
    car('vehicle', { specification: { ...specification, year: 2022 } }),
    car('usageStartYearMonth', '2027-01'),
  );
  const valueOf = (quote) => quote.insuredAssets[0].data.vehicle.specification.value;
  // It was four when the term began. At three, the old car kept 58% of the same price, and this one 43%.
  expect(priceOf(replaced)).toBe(10_000);
  expect(valueOf(quoteOf(replaced)) / valueOf(replaced.previousPolicyVersion.quote)).toBeCloseTo(
    43 / 58,
    3,
  );
  await at('2027-09-10');
  expect((await sam.change(oneMoreMile, car('vrn', 'NF20CAB'))).amountDue).toBe(0);
});

test('a driver added before cover starts is judged on the start date, wherever that moves', async () => {
  const sam = await start('2026-12-10');
  expect(priceOf(await sam.change(...born('2001-12-15')))).toBe(10_000);
  const moved = await sam.draw({
    adjustmentType: 'SDA',
    changes: [
      { changeType: 'START_DATE_CHANGE', update: { path: 'startDate', value: '2026-12-20' } },
    ],
  });
  expect(priceOf(moved.body)).toBe(5000);
});

test('a start date adjustment carries no add-on or driver', async () => {
  const sam = await start('2026-12-10');
  await sam.change(...born('1990-01-01'));
  const move = {
    changeType: 'START_DATE_CHANGE',
    update: { path: 'startDate', value: '2026-12-20' },
  };
  for (const [extra, path] of [
    [{ changeType: 'ADD_COVER', coverCode: 'legal_expenses' }, 'coverCode'],
    [{ changeType: 'REMOVE_PROFILE', profileCode: 'p1' }, 'profileCode'],
  ]) {
    const { status, body } = await sam.draw({ adjustmentType: 'SDA', changes: [move, extra] });
    expect([status, body.errors]).toMatchObject([403, [{ path, code: 'forbidden' }]]);
  }
});

test('a driver whom the first release accepted stays on, at the price that it gave', async () => {
  const sam = await start();
  await at('2027-06-10');
  await sam.change(...born('1950-02-15'));
  // As that release stored it: 85 at the term's start, and priced on the day of the change.
  await server.db.execute(sql`do $$ begin
    set local session_replication_role = replica;
    update policy_versions set state = jsonb_set(
      jsonb_set(state, '{disclosure,others,0,data,dateOfBirth}', '"1941-02-15"'),
      '{rating,schedules,0,lines,0,totalPremium}', '10000') where number = 2;
  end $$`);
  const { body } = await sam.adjust(oneMoreMile);
  expect([body.outcome, body.amountDue, priceOf(body)]).toEqual(['ALLOWED', 0, 10_000]);
});
