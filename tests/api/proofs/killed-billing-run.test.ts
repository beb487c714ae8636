// Two built servers share a billing run, and one is killed with its work half done.
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { apiClient } from '../../support/api-client.ts';
import { billedCustomer, expectBooksToAgree, type BilledCustomer } from '../../support/billing.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import {
  frontDoor,
  openInstallation,
  type Installation,
  type Process,
} from '../../support/running/killable.ts';

const [accounts, billedBeforeKill] = [6, 3];
const patiently = { timeout: 60_000, interval: 50 };

// While the test holds the lock, the victim stops at the two worst places: with an invoice posted
// but not committed, and with money asked for but the provider's answer not stored.
const gates = `
  create function gate() returns trigger language plpgsql as $$ begin
    if current_setting('application_name') = 'victim' and (tg_table_name = 'payments'
      or new.account_id not in
        (select account_id from customer_accounts order by account_code limit ${billedBeforeKill}))
    then perform pg_advisory_xact_lock_shared(1); end if;
    return new;
  end $$;
  create trigger gate before insert on statements for each row execute function gate();
  create trigger gate before update on payments for each row execute function gate();
  select pg_advisory_lock(1)`;

describe.runIf(process.env.TEST_DATABASE_URL)('a billing run', () => {
  let site: Installation;
  beforeAll(async () => void (site = await openInstallation(flatTariff())));
  afterAll(() => site.close());

  const moveClock = ({ url }: Process, day: string) =>
    apiClient(url).post('/sandbox/clock', { now: `${day}T09:00:00Z` });
  const count = async (from: string) => (await site.query(`select from ${from}`)).length;
  const untilWaiting = (name: string, statement: string) =>
    vi.waitUntil(
      () =>
        count(`pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'
          and application_name = '${name}' and query like '${statement}%'`),
      patiently,
    );

  test('that is killed halfway bills and collects each period once', async () => {
    // Far enough ahead for the sandbox's clock, which only moves forward.
    const year = new Date().getFullYear() + 1;
    const victim = await site.start('victim');
    await moveClock(victim, `${year}-03-01`);
    let serving = victim;
    const door = await frontDoor(async () => serving);
    const customers: BilledCustomer[] = [];
    for (let index = 0; index < accounts; index += 1) {
      const method = index % 2 ? 'DUAL' : 'CARD';
      customers.push(await billedCustomer(door.url, `payer${index}@example.com`, { method }));
    }

    await site.query(gates);
    const run = moveClock(victim, `${year}-04-01`).catch(() => 'cut off');
    await untilWaiting('victim', 'insert into "statements"');
    await untilWaiting('victim', 'update "payments"');
    // It begins a run of its own as it starts, and comes to the account that the victim holds.
    const survivor = await site.start('survivor');
    await untilWaiting('survivor', 'delete from "deadlines"');
    await victim.stop('SIGKILL');
    serving = survivor;

    const providers = async () => (await apiClient(survivor.url).get('/sandbox/payments')).body;
    const [asked, known] = [
      await providers(),
      await count('payments where provider_id is not null'),
    ];
    expect(await run).toBe('cut off');
    expect(await count('statements where number = 2')).toBe(billedBeforeKill);
    expect(asked.length).toBeGreaterThan(known);

    await site.query('select pg_advisory_unlock(1)');
    await vi.waitUntil(async () => (await count('statements')) === 2 * accounts, patiently);
    await site.ageJobs();
    // The next month is raced for by two that are both alive.
    const replacement = await site.start('replacement');
    await moveClock(survivor, `${year}-04-30`);
    await Promise.all([survivor, replacement].map((each) => moveClock(each, `${year}-05-01`)));
    await moveClock(survivor, `${year}-05-20`);

    for (const customer of customers) {
      const bills = (await customer.statements()).map(({ periodStart, lineItems }) => [
        periodStart,
        ...lineItems.map(({ type, amount, status }) => `${type} ${amount} ${status}`),
      ]);
      const paid = ['INVOICE 5000 SETTLED', 'PAYMENT -5000 SETTLED'];
      expect(bills).toEqual(['03', '04', '05'].map((month) => [`${year}-${month}-01`, ...paid]));
      expect(await customer.mail(/We'll collect/)).toHaveLength(2);
    }
    expect((await providers()).map(({ taken }) => taken)).toEqual(Array(3 * accounts).fill(5000));
    await expectBooksToAgree(door.url, customers);
    expect(site.errorsLogged()).toEqual([]);
    door.close();
  }, 240_000);
});
