// The ways in which a life begins.
import { expect } from 'vitest';
import { pricedProposal, type ApiClient } from '../api-client.ts';
import type { Chance } from '../chance.ts';
import { cardPage, reachCheckout, returnPaths } from '../purchase.ts';
import { endOf, plusDays, type Term } from './day-by-day.ts';
import { beginLife, termOf, type Deed, type Life } from './life.ts';
import { promotions } from './products.ts';
import type { World } from './world.ts';

interface Quote {
  code: string;
  path: string;
}

interface Plan {
  email: string;
  /** Of a buyer who is signed out. */
  browser?: ApiClient;
  /** Monthly, and not by card. */
  needsMandate?: boolean;
}

async function giveMandate(world: World, client: ApiClient, { code }: Quote) {
  const request = { ...returnPaths, proposalCode: code };
  const { redirectUrl, redirectFlowId } = (await client.post('/api/goCardless/flows', request))
    .body;
  await world.giveMandate(redirectUrl, code);
  await client.post('/api/goCardless/mandates', { redirectFlowId });
}

/** The buyer gives only what the checkout asks for. */
async function buy(world: World, client: ApiClient, quote: Quote, method: string) {
  await reachCheckout(client, quote);
  const { needsMandate, needsCard } = (await client.get(`${quote.path}/checkout?method=${method}`))
    .body;
  if (needsMandate) await giveMandate(world, client, quote);
  if (needsCard) await world.giveCard(await cardPage(client, quote, method), quote.code);
  const { body } = await client.post(`${quote.path}/bind`, { method });
  expect(body).toMatchObject({ status: 'POLICY' });
  return { quote: quote.code, policyId: body.policyId, policyNumber: body.policyNumber, method };
}

/** For a car that was got this month. Only somebody who is signed out gives an address. */
function quoteFor(world: World, client: ApiClient, start: string, request: object, email?: string) {
  const alter = (answers) => {
    if (email) answers['contact-details'].email = email;
    else delete answers['contact-details'];
    answers['your-car'].usageStartYearMonth = world.today.slice(0, 7);
    answers['start-date'].startDate = start;
  };
  return pricedProposal(client, alter, 'standard', request);
}

function termFrom({ today }: World, start: string): Term {
  const car = { plate: 'AB12CDE', since: today.slice(0, 7), isSettled: false };
  const answers = { miles: 8000, legal_expenses: false, excess_assist: false, car };
  return { start, timeline: [{ at: start, answers }] };
}

async function subscribe(world: World, chance: Chance, { email, browser, needsMandate }: Plan) {
  const isMonthly = needsMandate || !chance.oneIn(3);
  const method = chance.pick(['DUAL', 'DIRECT_DEBIT', ...(needsMandate ? [] : ['CARD', 'CARD'])]);
  const promotion = chance.pick([undefined, undefined, ...promotions]);
  const start = plusDays(world.today, chance.pick([0, 0, chance.between(1, 30)]));
  const client = browser ?? (await world.server.user(email));
  const request = { promoCode: promotion?.code };
  const quote = await quoteFor(world, client, start, request, browser && email);
  const paymentScheduleType = isMonthly ? 'MONTHLY' : 'SINGLE_PAYMENT';
  await quote.change({ changeType: 'SELECT_PAYMENT_SCHEDULE', paymentScheduleType });
  const sale = await buy(world, client, quote, method);
  const told = `${email} buys ${quote.code} by ${method}, signed ${browser ? 'out' : 'in'}`;
  const term = { ...termFrom(world, start), promotion };
  world.appointments.push(plusDays(endOf(term), -10));
  return beginLife(world, chance, { ...sale, email, isMonthly, term, told });
}

type Purchase = (world: World, chance: Chance, email: string) => Promise<Life>;

export const purchases = {
  signedIn: (world, chance, email) => subscribe(world, chance, { email }),

  /** Somebody else has set up a Direct Debit in this browser, and left without buying. */
  async inSharedBrowser(world, chance, email) {
    const browser = await world.server.visitor();
    const left = await quoteFor(world, browser, world.today, {}, `before.${email}`);
    await reachCheckout(browser, left);
    await giveMandate(world, browser, left);
    return subscribe(world, chance, { email, browser, needsMandate: true });
  },

  underAnothersAddress: async (world, chance, email) =>
    subscribe(world, chance, { email, browser: await world.server.visitor(), needsMandate: true }),

  /** By the owner of the address that the last purchase gave. */
  byThatAddressOwner: (world, chance) =>
    subscribe(world, chance, { email: world.lives.at(-1)!.email, needsMandate: true }),

  async driveaway(world, chance, email) {
    const client = await world.server.user(email);
    const start = plusDays(world.today, chance.between(3, 12));
    const quote = await quoteFor(world, client, start, { schemeCode: 'driveaway' });
    const offer = quote.first.upsellProposal.proposalCode;
    // Some have gone as far as the upgrade's checkout before they buy.
    if (chance.oneIn(2))
      await reachCheckout(client, { code: offer, path: `/api/proposals/${offer}` });
    const sale = await buy(world, client, quote, 'CARD');
    const term = { ...termFrom(world, start), isDriveaway: true };
    const told = `${email} buys driveaway cover`;
    const life = await beginLife(world, chance, { ...sale, email, isMonthly: false, term, told });
    world.appointments.push(plusDays(world.today, 1), plusDays(world.today, 2));
    return Object.assign(life, { offer });
  },
} satisfies Record<string, Purchase>;

/** The record gives it the driveaway's present answers from the day that that ends: no gap, no overlap. */
export const upgrade: Deed = async (life) => {
  const { world, chance, email, offer } = life;
  const driveaway = termOf(life);
  const start = endOf(driveaway);
  if (!offer || life.upgrade || start < world.today) return false;
  const quote = { code: offer, path: `/api/proposals/${offer}` };
  const sale = await buy(world, life.customer.client, quote, chance.pick(['CARD', 'DUAL']));
  const term = { start, timeline: [{ at: start, answers: driveaway.timeline.at(-1)!.answers }] };
  const told = `${life.story.join('\n')}\nupgrades by ${sale.method}`;
  life.upgrade = await beginLife(world, chance, { ...sale, email, isMonthly: true, term, told });
  return true;
};
