// The reports, as an insurer would pull them, against the ledger and the customers' own records.
import { expect } from 'vitest';
import { newAdmin, type ApiClient } from '../api-client.ts';
import { newPartner } from '../partners.ts';
import { expectToReconcile, penceIn, readReport, type Row } from '../reports.ts';
import { answersAt, costOfCover, coverEndOf, plusDays, roundingIn } from './day-by-day.ts';
import { chargesIn } from './charges.ts';
import { catchUp, policyOf, storyOf, type Life } from './life.ts';
import type { World } from './world.ts';

const pulled = new WeakMap<
  World,
  { client: ApiClient; from: string; premiums: Row[]; cover: Row[] }
>();

/** Takes each day that has closed, once. */
export async function pullReports(world: World) {
  const { server, today } = world;
  if (!pulled.has(world)) {
    const client = await newPartner(server.url, ['reports'], { perHour: 100_000 });
    pulled.set(world, { client, from: today, premiums: [], cover: [] });
  }
  const held = pulled.get(world)!;
  if (held.from === today) return held;
  for (const name of ['premiums', 'cover'] as const)
    held[name].push(...(await readReport(held.client, name, held.from, plusDays(today, -1))));
  return Object.assign(held, { from: today });
}

/** Whatever is still to be invoiced counts too. */
function expectWholeTermsWritten(life: Life, rows: Row[]) {
  const own = rows.filter(({ policy_number }) => policy_number === life.policyNumber);
  const cost = costOfCover(life.cover, '9999-12-31');
  expect(Math.abs(penceIn(own, 'gross') - cost), storyOf(life)).toBeLessThanOrEqual(
    roundingIn(life.cover),
  );
  const count = (...types: string[]) => own.filter(({ type }) => types.includes(type)).length;
  const { terms } = life.cover;
  expect([count('sale'), count('renewal'), count('cancellation')], storyOf(life)).toEqual([
    1,
    terms.length - 1,
    terms.filter(({ cancelledFrom }) => cancelledFrom).length,
  ]);
}

async function expectEachAdjustmentPosted({ query }: World, rows: Row[]) {
  const made = await query(`select adjustment_id, (select coalesce(-sum(amount), 0)::int
      from ledger_postings join ledger_transactions entry using (transaction_id)
      where entry.adjustment_id = adjustments.adjustment_id and book in ('premium', 'tax')) as sum
    from adjustments where confirmed_at is not null`);
  const reported = rows
    .filter(({ adjustment_id }) => adjustment_id)
    .map((row) => `${row.adjustment_id} ${penceIn([row], 'gross_posted')}`);
  expect(reported.toSorted()).toEqual(
    made.map(({ adjustment_id, sum }) => `${adjustment_id} ${sum}`).toSorted(),
  );
}

/** At the end of each day, the plates whose latest row says "on" are the one that was asked for. */
function expectEveryDayReported(life: Life, rows: Row[]) {
  const own = rows.filter(({ policy_number }) => policy_number === life.policyNumber);
  const { terms } = life.cover;
  const told = `${storyOf(life)}${JSON.stringify(own)}`;
  for (let day = plusDays(terms[0].start, -40); day < life.world.today; day = plusDays(day, 1)) {
    const known = own.filter(({ effective_date }) => effective_date <= day);
    const latest = new Map(known.map(({ registration, cover }) => [registration, cover]));
    const covered = [...latest].flatMap(([plate, cover]) => (cover === 'on' ? plate : []));
    const term = terms.find((each) => each.start <= day && day < coverEndOf(each));
    const plate = term ? answersAt(term, `${day} last`).car.plate : '';
    if (covered.join() !== plate)
      expect.fail(`${told}\nOn ${day}: "${covered.join()}", not "${plate}"`);
  }
}

/** Staff waive a fee, give a credit, and refund in Stripe's dashboard what the account does not owe. */
async function makeAmends({ world, chance, customer, quote }: Life) {
  const { url } = world.server;
  const held = ['access:finance', 'action:waive-fees', 'action:give-credit'];
  const staff = await newAdmin(url, customer.userId, held);
  const { body: ledger } = await staff.get(`${customer.path}/ledger`);
  const { transactionId } = chance.pick<any>(ledger.filter(({ waivable }) => waivable)) ?? {};
  const waiver = { subject: 'account', id: customer.accountId, transactionId, note: 'Sorry' };
  if (transactionId) await staff.post('/api/feeWaivers', waiver);
  await staff.post(`${customer.path}/credits`, {
    amount: chance.between(1, 2000),
    reason: 'Sorry',
  });
  const charge = (await chargesIn(world)).findLast(
    ({ givenFor, isByCard, net }) => givenFor === quote && isByCard && net > 0,
  );
  if (!charge) return;
  await fetch(`${url}/sandbox/stripe/v1/refunds`, {
    method: 'POST',
    headers: { authorization: 'Bearer sk_test_sandbox' },
    body: new URLSearchParams({ payment_intent: charge.id, amount: String(charge.net) }),
  });
  await world.untilQuiet();
}

/** It lets every policy run out, so that the ledger has posted all that was written. */
export async function expectReportsToBeRight(world: World) {
  const { client } = await pullReports(world);
  const written = await readReport(client, 'premiums');
  for (const life of world.lives) {
    expectWholeTermsWritten(life, written);
    const path = `/api/policies/${policyOf(life).policyId}/autoRenewal`;
    await life.customer.client.put(path, { enabled: false });
    life.renews = false;
    await makeAmends(life);
  }
  world.today = plusDays(world.today, 400);
  await world.server.anyone.post('/sandbox/clock', { now: `${world.today}T10:00:00Z` });

  const { premiums, cover } = await pullReports(world);
  expect(await readReport(client, 'premiums'), 'Closed days').toEqual(premiums);
  expect(await readReport(client, 'cover'), 'Closed days').toEqual(cover);
  // A correction would make up for a forecast that was wrong, and so hide it from the totals.
  expect(premiums.filter(({ detail }) => detail === 'correction')).toEqual([]);
  const accounts = await world.query('select distinct account_id from ledger_transactions');
  await expectToReconcile(
    world.query,
    premiums,
    accounts.map(({ account_id }) => account_id),
  );
  await expectEachAdjustmentPosted(world, premiums);
  for (const life of world.lives) {
    await catchUp(life);
    expectEveryDayReported(life, cover);
  }
}
