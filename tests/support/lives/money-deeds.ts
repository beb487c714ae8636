// What a payer and their bank do.
import { returnPaths } from '../purchase.ts';
import { chargesIn, type Charge } from './charges.ts';
import { plusDays } from './day-by-day.ts';
import { isDone, type Deed, type Life } from './life.ts';

/** The sandbox refuses what the card or mandate cannot do. */
async function atBank(
  life: Life,
  route: string,
  request: object = { accountId: life.customer.accountId },
) {
  const { status } = await life.world.server.anyone.post(`/sandbox/${route}`, request);
  life.isUnlucky ||= status === 204;
  return status === 204;
}

/** The customer comes back around the day that it goes wrong, while a retry is still to come. */
async function nextCollectionWill(life: Life, outcome: string, times = 1) {
  const { customer, chance, world } = life;
  if (!(await atBank(life, 'payments/next', { accountId: customer.accountId, outcome, times })))
    return false;
  const day = (await customer.estimate())?.collectionDate;
  if (day) world.appointments.push(plusDays(day, chance.between(3, 7)));
  return true;
}

async function recentCharge({ world, quote, chance }: Life, test: (charge: Charge) => boolean) {
  const own = (await chargesIn(world)).filter(({ givenFor }) => givenFor === quote);
  return chance.pick<Charge | undefined>(own.filter(test).slice(-2));
}

export const failedDebitOf = (life: Life) =>
  recentCharge(life, ({ status }) => status === 'failed');

async function dispute(life: Life, isPartial: boolean) {
  const charge = await recentCharge(
    life,
    ({ id, status, isByCard }) =>
      /succeeded|confirmed|paid_out/.test(status) &&
      !life.disputes.has(id) &&
      (isByCard || !isPartial),
  );
  if (!charge) return false;
  const amount = isPartial ? life.chance.between(1, charge.amount - 1) : undefined;
  life.disputes.set(charge.id, 'open');
  life.story.push(`disputes ${amount ?? 'all'} of ${charge.amount}`);
  life.world.appointments.push(plusDays(life.world.today, life.chance.between(1, 12)));
  return atBank(life, 'payments/dispute', { paymentId: charge.id, amount });
}

async function closeDispute(life: Life, outcome: 'won' | 'lost') {
  const [paymentId] = [...life.disputes].find(([, status]) => status === 'open') ?? [];
  if (!paymentId) return false;
  life.disputes.set(paymentId, outcome);
  return atBank(life, 'payments/dispute/close', { paymentId, outcome });
}

function openSettlement({ client, customer, chance }: Life) {
  const request = { ...returnPaths, saveCard: chance.oneIn(3) };
  return client.post(`/api/stripe/settle/${customer.accountId}`, request);
}

/** Some close the tab, which leaves it to the webhook. */
async function payOn(life: Life, url: string) {
  const { world } = life;
  await world.giveCard(url, life.quote);
  // A debit for the same debt would have arrived by then, and the next bill would soon hide it.
  world.appointments.push(plusDays(world.today, 9));
  return (
    life.chance.oneIn(3) || isDone(life, await life.client.post(`${life.customer.path}/cardReturn`))
  );
}

async function newMandate(life: Life) {
  const { client, customer, world } = life;
  const request = { ...returnPaths, accountId: customer.accountId };
  const { redirectUrl, redirectFlowId } = (await client.post('/api/goCardless/flows', request))
    .body;
  await world.giveMandate(redirectUrl, life.quote);
  life.hasCancelledMandate = false;
  return isDone(life, await client.post('/api/goCardless/mandates', { redirectFlowId }));
}

export const moneyDeeds = {
  fail: (life) => nextCollectionWill(life, 'fail', life.chance.pick([1, 1, 2])),
  failLate: (life) => nextCollectionWill(life, 'failLate'),
  chargeBack: (life) => nextCollectionWill(life, 'chargeBack'),
  dispute: (life) => dispute(life, false),
  disputePart: (life) => dispute(life, true),
  winDispute: (life) => closeDispute(life, 'won'),
  loseDispute: (life) => closeDispute(life, 'lost'),
  newMandate,

  /** Chance alone seldom has a card pay in the few days between a failure and its retry. */
  async failAndPayAtOnce(life) {
    const day = (await life.customer.estimate())?.collectionDate;
    if (!day || life.paysAtOnce || !(await nextCollectionWill(life, 'fail'))) return false;
    life.world.appointments.push(plusDays(day, 4), plusDays(day, 7));
    life.paysAtOnce = true;
    return true;
  },

  async cancelMandate(life) {
    life.hasCancelledMandate = await atBank(life, 'mandates/cancel');
    return life.hasCancelledMandate;
  },

  async reinstateMandate(life) {
    if (!life.hasCancelledMandate && !(await atBank(life, 'mandates/cancel'))) return false;
    await life.world.untilQuiet();
    life.hasCancelledMandate = false;
    return atBank(life, 'mandates/reinstate');
  },

  async retryFromDashboard(life) {
    const charge = await failedDebitOf(life);
    return Boolean(charge) && atBank(life, 'payments/retry', { paymentId: charge?.id });
  },

  async payNow(life) {
    const page = await openSettlement(life);
    return isDone(life, page) && payOn(life, page.body.url);
  },

  /** The page is paid after a new mandate has been asked for the same debt. */
  async payInTwoTabs(life) {
    const page = await openSettlement(life);
    if (!isDone(life, page)) return false;
    await newMandate(life);
    await life.world.untilQuiet();
    return payOn(life, page.body.url);
  },

  async newCard(life) {
    const request = { ...returnPaths, clientReference: life.customer.accountId };
    const page = await life.client.post('/api/stripe/setup', request);
    return isDone(life, page) && payOn(life, page.body.url);
  },

  async movePaymentDay(life) {
    const paymentDay = life.chance.between(1, 28);
    return isDone(life, await life.client.put(`${life.customer.path}/paymentDay`, { paymentDay }));
  },
} satisfies Record<string, Deed>;
