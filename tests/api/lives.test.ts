// Random lives over fourteen months, after which the ledger, the statements, the providers and a
// day-by-day sum must all agree.
import { afterEach, describe, expect, test } from 'vitest';
import { total } from '../support/billing.ts';
import { chanceFrom, seeds, type Chance } from '../support/chance.ts';
import { endOf, mileageBands, periodsGiven, plusDays } from '../support/day-by-day.ts';
import { flatTariff } from '../support/flat-tariff.ts';
import { beginLife, promotions, type Deed, type Life } from '../support/random-life.ts';
import { startTestServer, type TestServer } from './server.ts';

const livesInAll = Number(process.env.PROOF_LIVES ?? 6);
const daysInAll = 400;

const rows = mileageBands.map(({ above, price }) => ({
  when: { input: 'annualMileage', above },
  factor: price / 5000,
}));
const config = flatTariff([{ id: 'miles', rows, otherwise: 1 }], {
  paymentSchedules: ['MONTHLY', 'SINGLE_PAYMENT'],
  promotions,
});

const likelihoods = {
  change: 12,
  backdate: 10,
  dateAhead: 6,
  fail: 5,
  failLate: 5,
  chargeBack: 3,
  cancelMandate: 1,
  newMandate: 2,
  movePaymentDay: 2,
  moveBillingDay: 3,
  toggleRenewal: 1,
  cancel: 1,
};
const deeds = Object.entries(likelihoods).flatMap(([deed, times]) => Array<Deed>(times).fill(deed));

let server: TestServer;
afterEach(() => server.close());

const query = async (text: string) => (await server.connection.executeSql(text)).rows as any[];
const liveTo = (day: string, time = '10:00') =>
  server.anyone.post('/sandbox/clock', { now: `${day}T${time}:00Z` });

async function deliverHeld(how: object) {
  const held = await query(`select from sandbox.records
    where kind = 'webhook' and data -> 'value' ->> 'status' = 'held'`);
  if (held.length > 0) await server.anyone.post('/sandbox/webhooks/deliver', how);
}

/** What the moment invites comes first, or it would seldom be done. */
async function nextDeed(life: Life, chance: Chance, day: string): Promise<Deed | undefined> {
  const [{ arrears }] = await query(
    `select arrears from customer_accounts where account_id = '${life.customer.accountId}'`,
  );
  const term = life.cover.terms.at(-1)!;
  if (arrears.length > 0 && !chance.oneIn(3)) return life.isForgetful ? undefined : 'payNow';
  if (term.cancelledFrom && term.cancelledFrom < day) return undefined;
  if (day < term.start)
    return chance.pick(['moveStart', 'moveStart', 'change', 'change', 'dateAhead', 'cancel']);
  if (plusDays(day, 28) > endOf(term) && day < endOf(term) && chance.oneIn(3)) return 'editRenewal';
  return chance.oneIn(3) ? chance.pick(deeds) : undefined;
}

async function liveOut(seed: number) {
  const chance = chanceFrom(seed);
  // These span the month ends, the clock changes and a leap day.
  const first = chance.pick(['2027-01-28', '2027-03-25', '2027-10-27', '2028-02-26']);
  server = await startTestServer({ config, now: `${first}T09:00:00Z` });
  const lives: Life[] = [];
  const last = plusDays(first, daysInAll);
  for (let day = first; day < last;) {
    const webhooks = chance.pick(['deliver', 'repeat', 'hold', 'hold']);
    await server.anyone.post('/sandbox/faults', { webhooks });
    // After an outage, customers arrive before what was due has been done.
    if (chance.oneIn(6)) await server.setNow(`${day}T10:00:00Z`);
    else await liveTo(day);
    for (let count = 0; count < 2 && lives.length < livesInAll; count += 1) {
      const name = `life${lives.length}`;
      lives.push(await beginLife(server.url, name, chanceFrom(`${seed} ${name}`), day));
    }
    for (const life of lives) {
      do {
        const deed = await nextDeed(life, chance, day);
        if (deed) await life.does(deed, day);
      } while (chance.oneIn(5));
    }
    await liveTo(day, '11:00');
    if (chance.oneIn(2)) await deliverHeld({ order: 'reversed', times: chance.between(1, 2) });
    day = plusDays(day, lives.length < livesInAll ? 1 : chance.between(1, 26));
  }
  await server.anyone.post('/sandbox/faults', { webhooks: 'deliver' });
  await deliverHeld({ order: 'reversed' });
  const today = plusDays(last, 30);
  await liveTo(today);
  return { lives, today };
}

async function expectLedgerToBalance() {
  const sums = await query(`select sum(amount)::int as sum from ledger_transactions
    left join ledger_postings using (transaction_id) group by transaction_id`);
  expect(new Set(sums.map(({ sum }) => sum))).toEqual(new Set([0]));
}

/** Payment by payment, so that two mistakes cannot cancel out. */
async function expectProvidersToHoldWhatLedgerSays() {
  const posted = await query(`select provider_id, sum(posting.amount)::int as sum
    from ledger_postings posting join ledger_transactions using (transaction_id)
    left join payments on payments.id = payment_id
    where book in ('STRIPE', 'GOCARDLESS') group by provider_id`);
  const held = (await server.anyone.get('/sandbox/payments')).body;
  const byId = (pairs: [string, number][]) => Object.fromEntries(pairs.filter(([, sum]) => sum));
  expect(byId(posted.map(({ provider_id, sum }) => [provider_id, sum]))).toEqual(
    byId(held.map(({ paymentId, taken, refunded }) => [paymentId, taken - refunded])),
  );
}

async function expectBillsToMatchCover(life: Life, today: string) {
  const { customer, cover, story } = life;
  const policies = await life.catchUp(today);
  const [statements, account] = [await customer.statements(), await customer.account()];
  const told = `${JSON.stringify(cover)}\n${story.join('\n')}\n`;
  expect(policies, told).toHaveLength(cover.terms.length);

  let balance = 0;
  for (const { broughtForwardBalance, carriedForwardBalance, lineItems } of statements) {
    expect(broughtForwardBalance, told).toBe(balance);
    const counted = lineItems.filter(({ status }) => status === 'SETTLED');
    balance += total(counted.map(({ amount }) => amount));
    expect(carriedForwardBalance, told).toBe(balance);
  }

  // A change since the last statement is in the ledger, and shows on the estimate.
  const unbilled = (await customer.estimate())?.lineItems.filter(({ source }) => source === 'MTA');
  const periods = periodsGiven(cover, today);
  const lines = [...statements.flatMap(({ lineItems }) => lineItems), ...(unbilled ?? [])].filter(
    ({ servicePeriodStart }) => servicePeriodStart,
  );
  const invoiced = statements.filter(({ periodStart }) => periodStart);
  // A period that was cancelled on its first day has been invoiced, and must come to nothing.
  const { cancelledFrom } = cover.terms.at(-1)!;
  const given = invoiced.filter(({ periodStart }) => periodStart !== cancelledFrom);
  expect(
    given.map(({ periodStart, periodEnd }) => [periodStart, periodEnd]),
    told,
  ).toEqual(periods.map(({ start, lastDay }) => [start, lastDay]));
  for (const { periodStart, periodEnd } of invoiced) {
    const { cost = 0, isWhole = true } = periods.find(({ start }) => start === periodStart) ?? {};
    const own = lines.filter(({ servicePeriodEnd }) => servicePeriodEnd === periodEnd);
    const prorated = own.filter((line) => !isWhole || line.servicePeriodStart !== periodStart);
    const charged = total(own.map(({ amount }) => amount));
    const what = `${told}From ${periodStart}, ${charged} was charged for ${cost} of cover`;
    expect(Math.abs(charged - cost), what).toBeLessThanOrEqual(prorated.length / 2 + 1e-6);
    const tax = total(own.map(({ taxAmount }) => taxAmount));
    expect(Math.abs(tax - (charged * 12) / 112), what).toBeLessThanOrEqual(own.length / 2);
  }

  const waiting = lines.filter(({ status }) => status === 'DRAFT');
  const stray = lines.filter(
    (line) => !invoiced.some((one) => one.periodEnd === line.servicePeriodEnd),
  );
  expect(
    stray.filter(({ status }) => status !== 'DRAFT'),
    told,
  ).toEqual([]);
  const posted = waiting.filter((line) => !stray.includes(line));
  expect(balance + total(posted.map(({ amount }) => amount)), told).toBe(
    0 - account.accountBalance,
  );
  // Once an account has closed and its money has stopped moving, no credit is kept and no debt forgotten.
  const { final, lineItems } = statements.at(-1) ?? {};
  if (
    final &&
    lineItems.every(({ status }) => status !== 'PENDING') &&
    !statements.some(({ status }) => status === 'PENDING')
  )
    expect(account.outstandingAmount, told).toBe(balance);
  if (!life.isUnlucky()) expect(await customer.mail(/overdue/), told).toEqual([]);
}

/** The seed that always runs must not prove the invariants of lives in which nothing happened. */
async function expectEventfulLives(lives: Life[]) {
  const events = await query(`select type as event from ledger_transactions
    union select ending from policies union select lower(status) from payments`);
  const done = lives.flatMap(({ story }) => story.map((line) => line.split(' ')[1]));
  const wanted = [
    'change',
    'backdate',
    'failed',
    'PAYMENT_REVERSAL',
    'REFUND',
    'CANCELLED',
    'RENEWED',
  ];
  expect([...events.map(({ event }) => event), ...done]).toEqual(expect.arrayContaining(wanted));
}

describe.runIf(process.env.TEST_DATABASE_URL)('random lives', () => {
  test.each(seeds)(
    'lose no penny, from seed %i',
    async (seed) => {
      const { lives, today } = await liveOut(seed);
      await expectLedgerToBalance();
      await expectProvidersToHoldWhatLedgerSays();
      for (const life of lives) await expectBillsToMatchCover(life, today);
      if (seed === 1) await expectEventfulLives(lives);
    },
    livesInAll * 60_000,
  );
});
