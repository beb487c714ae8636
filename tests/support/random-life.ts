// One customer who does things at random, through the real routes, and keeps their own record of their cover.
import { expect } from 'vitest';
import { apiClient, car, newAdmin, quote, type Reply } from './api-client.ts';
import { billedCustomer } from './billing.ts';
import type { Chance } from './chance.ts';
import { answersAt, changeAnswer, daysApart, endOf, plusDays } from './day-by-day.ts';
import type { Answers, Terms } from './day-by-day.ts';
import { payByCard, signMandate } from './hosted-pages.ts';
import { policyCalls } from './policy.ts';
import { returnPaths } from './purchase.ts';

/** The second leaves less to pay than a provider takes. */
export const promotions = [
  { id: 'welcome', code: 'TENTH', percent: 10, payments: 3 },
  { id: 'retailer', code: 'NEARLY', amount: 4980, payments: 4 },
];

/** What a customer may be told for asking at the wrong time. Any other refusal is a fault. */
const untimely =
  /^(policy-ended|in-renewal|already-started|nothing-outstanding|billing-day-fixed|no-payment-day)$/;

function isDone({ status, body }: Reply) {
  if (status >= 300) expect(body).toMatchObject({ code: expect.stringMatching(untimely) });
  return status < 300;
}

const londonDay = (instant: string) =>
  new Date(instant).toLocaleDateString('sv', { timeZone: 'Europe/London' });

export async function beginLife(origin: string, name: string, chance: Chance, boughtOn: string) {
  const isMonthly = !chance.oneIn(5);
  const promotion = chance.pick([undefined, undefined, ...promotions]);
  const start = plusDays(boughtOn, chance.pick([0, 0, chance.between(1, 30)]));
  const method = chance.pick(['CARD', 'DUAL', 'DIRECT_DEBIT'] as const);
  const customer = await billedCustomer(origin, `${name}@example.com`, {
    method,
    startDate: start,
    request: { promoCode: promotion?.code },
    schedule: isMonthly ? 'MONTHLY' : 'SINGLE_PAYMENT',
  });
  const { client, accountId } = customer;
  const [admin, anyone] = [await newAdmin(origin, customer.userId), apiClient(origin)];
  const answers = { miles: 8000, legal_expenses: false, excess_assist: false };
  let term: Terms['terms'][0] = { start, promotion, timeline: [{ at: start, answers }] };
  const cover: Terms = { isMonthly, terms: [term], billingDays: [] };
  const story = [`${boughtOn} buys from ${start} by ${method} ${promotion?.code ?? ''}`];
  let [today, renews, steps] = [boughtOn, true, 1000];
  let policy: any;
  // A single payment by DUAL leaves nothing to collect the renewal from.
  let isUnlucky = !isMonthly && method === 'DUAL';
  let renewalMiles: number | undefined;

  /** Only the day of a cancellation for arrears is taken from the product. */
  async function catchUp(day: string) {
    today = day;
    const policies = (await client.get('/api/policies')).body;
    [policy] = policies;
    for (;;) {
      const { terminatedAt } = policies.at(-cover.terms.length)?.policyDetail ?? {};
      const ended = terminatedAt && londonDay(terminatedAt);
      if (isUnlucky && ended < (term.cancelledFrom ?? endOf(term))) term.cancelledFrom = ended;
      if (endOf(term) > today || term.cancelledFrom || !renews) return policies;
      const last = term.timeline.at(-1)!.answers;
      const carried = { ...last, miles: renewalMiles ?? last.miles };
      term = { start: endOf(term), timeline: [{ at: endOf(term), answers: carried }] };
      cover.terms.push(term);
      renewalMiles = undefined;
    }
  }

  async function adjust(who: typeof client, request: object) {
    const calls = policyCalls(who, policy.policyId);
    const drawn = await calls.draw(request);
    if (!isDone(drawn)) return false;
    if (drawn.body.paymentRequired) {
      const path = `/api/stripe/checkout/mta/${drawn.body.adjustmentId}`;
      await payByCard((await client.post(path, returnPaths)).body.url);
    }
    expect((await calls.commit(drawn.body)).body).toMatchObject({ confirmed: true });
    story.push(`${today} ${JSON.stringify(request)} for ${drawn.body.amountDue}`);
    return true;
  }

  const newMiles = () => chance.pick([3000, 9000, 20_000]) + (steps += 1);

  async function change(who: typeof client, effectiveAt?: string) {
    const day = effectiveAt ?? (today > term.start ? today : term.start);
    const isNow = day === today && effectiveAt !== term.start;
    const at = isNow ? `${day} ${(steps += 1)}` : day;
    const name = chance.pick<keyof Answers>(['miles', 'miles', 'legal_expenses', 'excess_assist']);
    const value = name === 'miles' ? newMiles() : !answersAt(term, at)[name];
    const changeType = value ? 'ADD_COVER' : 'REMOVE_COVER';
    const changes = [
      name === 'miles' ? car('annualMileage', value) : { changeType, coverCode: name },
    ];
    if (!(await adjust(who, { adjustmentType: 'MTA', changes, effectiveAt }))) return false;
    changeAnswer(term, at, name, value);
    if (term.timeline.at(-1)!.answers.miles === value) renewalMiles = undefined;
    return true;
  }

  function dayInTerm(earliest: number, latest: number) {
    const offset = daysApart(term.start, today) + chance.between(earliest, latest);
    const lastOffset = daysApart(term.start, endOf(term)) - 1;
    return plusDays(term.start, Math.max(0, Math.min(offset, lastOffset)));
  }

  async function bankWill(outcome: string, times = 1) {
    const reply = await customer.bankWill(outcome, times);
    isUnlucky ||= reply.status === 204;
    return reply.status === 204;
  }

  const deeds = {
    change: () => change(client),
    backdate: () => change(admin, dayInTerm(-100, 0)),
    dateAhead: () => change(admin, dayInTerm(1, 30)),
    async moveStart() {
      const day = plusDays(today, chance.between(1, 30));
      if (today >= term.start || day === term.start || term.timeline.length > 1) return false;
      const changes = [quote('startDate', day)];
      if (!(await adjust(client, { adjustmentType: 'SDA', changes }))) return false;
      term.start = term.timeline[0].at = day;
      return true;
    },
    async cancel() {
      const day = today < term.start || chance.oneIn(2) ? undefined : dayInTerm(1, 30);
      if (!(await adjust(client, { adjustmentType: 'CAN', reason: 'Other', effectiveAt: day })))
        return false;
      term.cancelledFrom = day ?? today;
      return true;
    },
    fail: () => bankWill('fail', chance.pick([1, 1, 2])),
    failLate: () => bankWill('failLate'),
    chargeBack: () => bankWill('chargeBack'),
    async cancelMandate() {
      const { status } = await anyone.post('/sandbox/mandates/cancel', { accountId });
      isUnlucky ||= status === 204;
      return status === 204;
    },
    async payNow() {
      const request = { ...returnPaths, saveCard: chance.oneIn(3) };
      const page = await client.post(`/api/stripe/settle/${accountId}`, request);
      if (!isDone(page)) return false;
      await payByCard(page.body.url);
      return chance.oneIn(3) || isDone(await client.post(`${customer.path}/cardReturn`));
    },
    async newMandate() {
      const flow = await client.post('/api/goCardless/flows', { ...returnPaths, accountId });
      await signMandate(flow.body.redirectUrl);
      const { redirectFlowId } = flow.body;
      return isDone(await client.post('/api/goCardless/mandates', { redirectFlowId }));
    },
    movePaymentDay: async () =>
      isDone(
        await client.put(`${customer.path}/paymentDay`, { paymentDay: chance.between(1, 28) }),
      ),
    async moveBillingDay() {
      const day = chance.between(1, 28);
      const path = `/api/policies/${policy.policyId}/billingDay`;
      if (!isDone(await admin.post(path, { billingDay: day }))) return false;
      cover.billingDays.push({ on: today, day });
      return true;
    },
    async toggleRenewal() {
      const path = `/api/policies/${policy.policyId}/autoRenewal`;
      if (!isDone(await client.put(path, { enabled: !renews }))) return false;
      renews = !renews;
      return true;
    },
    async editRenewal() {
      const [code, miles] = [policy.renewalProposal?.proposalCode, newMiles()];
      const changes = [car('annualMileage', miles)];
      if (!code || !renews || term.cancelledFrom) return false;
      if (!isDone(await client.patch(`/api/proposals/${code}`, { changes }))) return false;
      renewalMiles = miles;
      return true;
    },
  };

  return {
    customer,
    cover,
    story,
    catchUp,
    isUnlucky: () => isUnlucky,
    /** Leaves arrears to the retry. */
    isForgetful: chance.oneIn(4),
    /** False if it was not the time for it. */
    async does(deed: keyof typeof deeds, day: string) {
      await catchUp(day);
      const isMade = await deeds[deed]();
      if (isMade) story.push(`${day} ${deed}`);
      return isMade;
    },
  };
}

export type Life = Awaited<ReturnType<typeof beginLife>>;
export type Deed = Parameters<Life['does']>[0];
