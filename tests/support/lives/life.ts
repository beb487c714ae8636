// One policy's life, with its customer's own record of what they asked for.
import { expect } from 'vitest';
import { newAdmin, type ApiClient, type Reply } from '../api-client.ts';
import { holderOf } from '../billing.ts';
import type { Chance } from '../chance.ts';
import { coverEndOf, endOf, londonDay, monthsApart, monthsToSettle } from './day-by-day.ts';
import type { Term, Terms } from './day-by-day.ts';
import { repeating } from './repeats.ts';
import type { World } from './world.ts';

export interface Sale {
  email: string;
  quote: string;
  policyId: string;
  policyNumber: string;
  method: string;
  isMonthly: boolean;
  term: Term;
  told: string;
}

export interface Life {
  world: World;
  chance: Chance;
  email: string;
  /** The code of the quote that was bought. */
  quote: string;
  policyNumber: string;
  customer: Awaited<ReturnType<typeof holderOf>>;
  /** These two repeat some of their writes. */
  client: ApiClient;
  admin: ApiClient;
  cover: Terms;
  /** As the product last gave them, oldest first. */
  policies: any[];
  story: string[];
  renews: boolean;
  renewalMiles?: number;
  backdatedOn: string;
  /** The most that its cover has ever come to. */
  mostCost: number;
  /** Something has been done that can lead to arrears. */
  isUnlucky: boolean;
  /** Does nothing that could end the policy before it renews. */
  isSteady?: boolean;
  hasCancelledMandate?: boolean;
  /** Will pay by card as soon as they are next in arrears. */
  paysAtOnce?: boolean;
  /** Leaves arrears to the retry. */
  isForgetful: boolean;
  /** Counts up, to make new answers and to put a day's changes in order. */
  serial: number;
  /** How many times the car has been replaced. */
  cars: number;
  /** By the provider's id for the payment. */
  disputes: Map<string, 'open' | 'won' | 'lost'>;
  /** The code of the quote that a driveaway can be upgraded to. */
  offer?: string;
  upgrade?: Life;
}

/** False if it was not the time for it. */
export type Deed = (life: Life) => Promise<boolean>;

export const termOf = ({ cover }: Life) => cover.terms.at(-1)!;
export const policyOf = ({ policies }: Life) => policies.at(-1);
export const storyOf = ({ cover, story, world }: Life) =>
  `${JSON.stringify(cover)}\n${story.join('\n')}\n${world.today}: `;

/** What a customer may be told for asking at the wrong time. Any other refusal is a fault. */
const untimely =
  /^(policy-ended|in-renewal|already-started|nothing-outstanding|payment-on-its-way|billing-day-fixed|no-payment-day)$/;

export function isDone(life: Life, { status, body }: Reply) {
  if (status >= 300 && !untimely.test(body.code))
    expect.fail(`${storyOf(life)}Refused with ${JSON.stringify(body)}`);
  return status < 300;
}

export async function beginLife(world: World, chance: Chance, sale: Sale): Promise<Life> {
  const { email, quote, isMonthly, term } = sale;
  const { url } = world.server;
  const user = await world.server.user(email);
  const putOff = (step: () => Promise<boolean>) =>
    world.later.push({ life, name: 'repeatLater', step });
  const { token } = await newAdmin(url, user.userId);
  const life: Life = {
    world,
    chance,
    email,
    quote,
    policyNumber: sale.policyNumber,
    customer: await holderOf(url, email, user, sale),
    client: repeating(world, chance, { token: user.token, putOff }),
    admin: repeating(world, chance, { token, onBehalfOf: user.userId, putOff }),
    cover: { isMonthly, terms: [term], billingDays: [] },
    policies: [],
    story: [`${world.today} ${sale.told}`],
    renews: !term.isDriveaway,
    backdatedOn: '',
    mostCost: 0,
    // A single payment by DUAL leaves nothing to collect the renewal from.
    isUnlucky: !isMonthly && sale.method === 'DUAL',
    isForgetful: chance.oneIn(4),
    serial: 1000,
    cars: 0,
    disputes: new Map(),
  };
  world.lives.push(life);
  return life;
}

function renew(life: Life) {
  const term = termOf(life);
  const [start, last] = [endOf(term), term.timeline.at(-1)!.answers];
  const car = { ...last.car, isSettled: monthsApart(last.car.since, start) >= monthsToSettle };
  const answers = { ...last, car, miles: life.renewalMiles ?? last.miles };
  life.cover.terms.push({ start, timeline: [{ at: start, answers }] });
  life.renewalMiles = undefined;
}

/** Brings the record up to today. Only a cancellation for arrears is taken from the product. */
export async function catchUp(life: Life) {
  const { body } = await life.customer.client.get('/api/policies');
  life.policies = body
    .filter(({ policyNumber }) => policyNumber === life.policyNumber)
    .toReversed();
  for (; ; renew(life)) {
    const term = termOf(life);
    const { terminatedAt } = life.policies[life.cover.terms.length - 1]?.policyDetail ?? {};
    const ended = terminatedAt && londonDay(terminatedAt);
    if (life.isUnlucky && ended < coverEndOf(term))
      Object.assign(term, { cancelledFrom: ended, endsInDaytime: true });
    if (endOf(term) > life.world.today || term.cancelledFrom || !life.renews) return;
  }
}
