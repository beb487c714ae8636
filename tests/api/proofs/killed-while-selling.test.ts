// Customers buy and change policies while their server is killed again and again.
import { afterEach, describe, expect, test } from 'vitest';
import { apiClient, car, newUser, pricedProposal, type Reply } from '../../support/api-client.ts';
import { chanceFrom, seeds, type Chance } from '../../support/chance.ts';
import { flatTariff } from '../../support/flat-tariff.ts';
import { payByCard } from '../../support/hosted-pages.ts';
import { frontDoor, openInstallation, type Installation } from '../../support/running/killable.ts';
import { policyCalls } from '../../support/policy.ts';
import { cardPage, returnPaths, setUpMandate, stepsFor } from '../../support/purchase.ts';

// Each kill costs a server's start, so the full twenty are for PROOF_KILLS=20.
const kills = Number(process.env.PROOF_KILLS ?? 5);
const customersAtOnce = 6;

const config = flatTariff(
  [
    {
      id: 'miles',
      rows: [{ when: { input: 'annualMileage', above: 10_000 }, factor: 1.24 }],
      otherwise: 1,
    },
  ],
  { paymentSchedules: ['MONTHLY', 'SINGLE_PAYMENT'] },
);

const plans = [
  { method: 'CARD', who: 'changes' },
  { method: 'DUAL', who: 'changes' },
  { method: 'DIRECT_DEBIT', who: 'changes' },
  { method: 'CARD', who: 'pays for a change' },
  { method: 'CARD', who: 'never comes back' },
  { method: 'CARD', who: 'pays too late' },
];

let site: Installation;
afterEach(() => site.close());

/** Sends each request until it is answered, as a person would, and says when to kill. */
function traffic(chance: Chance, kill: () => void) {
  const state = { killed: 0, cutOff: new Set<number>(), left: chance.between(1, 12) };
  async function answered<Result>(request: () => Promise<Result>): Promise<Result> {
    for (let tries = 0; ; tries += 1) {
      const killedBefore = state.killed;
      try {
        const result = await request();
        if ((state.left -= 1) === 0 && state.killed < kills) {
          state.killed += 1;
          state.left = chance.between(customersAtOnce, 24);
          kill();
        }
        return result;
      } catch (error) {
        if (!(error instanceof TypeError && error.cause) || tries > 3 * kills) throw error;
        if (state.killed > killedBefore) state.cutOff.add(state.killed);
      }
    }
  }
  const done = async (request: () => Promise<Reply>) => {
    const { status, body } = await answered(request);
    expect(status, JSON.stringify(body)).toBeLessThan(300);
    return body;
  };
  return { state, answered, done };
}

/** Gives a check of everything that this customer was told had been done. */
async function visit(
  url: string,
  email: string,
  plan,
  { answered, done }: ReturnType<typeof traffic>,
) {
  const { method, who } = plan;
  const client = await answered(() => newUser(url, email));
  const proposal = await answered(() =>
    pricedProposal(client, (all) => delete all['contact-details']),
  );
  const paymentScheduleType = who === 'pays for a change' ? 'SINGLE_PAYMENT' : 'MONTHLY';
  await done(() => proposal.change({ changeType: 'SELECT_PAYMENT_SCHEDULE', paymentScheduleType }));
  for (const step of Object.values(stepsFor(client, proposal))) await done(step);
  if (method !== 'CARD') await answered(() => setUpMandate(client, proposal));
  /** A page that has been paid, or closed, says so and takes nothing more. */
  const pay = (page: string) =>
    answered(() => payByCard(page)).catch(({ message }) =>
      expect(message).toMatch(/expired|already finished/),
    );
  const page =
    method !== 'DIRECT_DEBIT' && (await answered(() => cardPage(client, proposal, method)));
  if (who === 'pays too late') await done(() => proposal.change(car('annualMileage', 12_000)));
  if (page) await pay(page);
  if (who === 'never comes back')
    return async () => expect((await proposal.read()).status).toBe('POLICY');
  if (who === 'pays too late') {
    return async () => {
      const { status, quote } = await proposal.read();
      expect([status, quote.insuredAssets[0].data.annualMileage]).toEqual(['QUOTE', 12_000]);
    };
  }

  const { policyId } = await done(() => client.post(`${proposal.path}/bind`, { method }));
  const policy = policyCalls(client, policyId);
  const mileages = who === 'changes' ? [12_000, 9000, 15_000] : [12_000];
  for (const miles of mileages) {
    const drawn = await done(() => policy.adjust(car('annualMileage', miles)));
    if (drawn.paymentRequired) {
      const path = `/api/stripe/checkout/mta/${drawn.adjustmentId}`;
      await pay((await done(() => client.post(path, returnPaths))).url);
    }
    expect((await done(() => policy.commit(drawn))).confirmed).toBe(true);
  }
  return async () => {
    const { currentPolicyVersion } = await policy.read();
    expect(currentPolicyVersion.quote.insuredAssets[0].data.annualMileage).toBe(mileages.at(-1));
    const history = (await client.get(`/api/policies/${policyId}/history`)).body;
    expect(history).toHaveLength(1 + mileages.length);
  };
}

describe.runIf(process.env.TEST_DATABASE_URL)(`${kills} kills`, () => {
  test.each(seeds)(
    'lose nothing that was acknowledged, and keep no payment that bought nothing, from seed %i',
    async (seed) => {
      site = await openInstallation(config);
      let serving = site.start('server');
      const door = await frontDoor(() => serving);
      const anyone = apiClient(door.url);
      // Not at midnight, when a quote for today would expire.
      const year = new Date().getFullYear() + 1;
      await anyone.post('/sandbox/clock', { now: `${year}-03-01T09:00:00Z` });
      const load = traffic(chanceFrom(seed), () => {
        serving = serving.then((old) => old.stop('SIGKILL')).then(() => site.start('server'));
      });
      const checks: (() => Promise<void>)[] = [];
      let visits = 0;
      await Promise.all(
        Array.from({ length: customersAtOnce }, async () => {
          while (load.state.killed < kills) {
            const plan = plans[(visits += 1) % plans.length];
            checks.push(await visit(door.url, `buyer${visits}@example.com`, plan, load));
          }
        }),
      );
      expect(load.state.cutOff.size).toBe(kills);

      await site.ageJobs();
      await anyone.post('/sandbox/clock', { now: `${year}-03-01T10:00:00Z` });
      for (const check of checks) await check();
      await anyone.post('/sandbox/clock', { now: `${year}-03-15T10:00:00Z` });

      const taken = (await anyone.get('/sandbox/payments')).body;
      const kept = taken.filter((payment) => payment.refunded === 0);
      for (const { amount, refunded } of taken) expect([0, amount]).toContain(refunded);
      const posted =
        await site.query(`select provider_id, posting.amount from ledger_postings posting
        join ledger_transactions entry using (transaction_id) join payments on payments.id = payment_id
        join policies on policies.account_id = entry.account_id where book <> 'customer'`);
      expect(posted.map((row) => `${row.provider_id} ${row.amount}`).toSorted()).toEqual(
        kept.map((payment) => `${payment.paymentId} ${payment.taken}`).toSorted(),
      );
      // Each account has paid exactly what its statements have charged, so none has paid twice.
      const balances = await site.query(`select sum(amount)::int as owed from ledger_postings
        join ledger_transactions entry using (transaction_id) where book = 'customer' and statement_number
        <= (select count(*) from statements where account_id = entry.account_id) group by account_id`);
      const policies = await site.query('select from policies');
      expect(balances).toEqual(policies.map(() => ({ owed: 0 })));
      expect(site.errorsLogged()).toEqual([]);
      door.close();
    },
    120_000 + kills * 30_000,
  );
});
