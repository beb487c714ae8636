// Takes the lives through their days, and checks everything after each step.
import { chanceFrom, type Chance } from '../chance.ts';
import { expectCertificates } from './check-certificates.ts';
import { expectMoneyToBeRight } from './check-money.ts';
import { pullReports } from './check-reports.ts';
import { endOf, plusDays } from './day-by-day.ts';
import { catchUp, termOf, type Life } from './life.ts';
import { moneyDeeds } from './money-deeds.ts';
import { deeds, nextDeed } from './next-deed.ts';
import { purchases } from './purchases.ts';
import type { World } from './world.ts';

async function check(world: World, touched: Life[]) {
  await world.untilQuiet();
  for (const life of touched) await catchUp(life);
  await expectMoneyToBeRight(world);
  for (const life of touched) await expectCertificates(world, life);
}

async function take(life: Life, name: string, step: () => Promise<boolean>) {
  const { world } = life;
  if (await step()) {
    life.story.push(`${world.today} ${name}`);
    world.seen.add(name);
  }
  await check(world, life.upgrade ? [life, life.upgrade] : [life]);
}

/** After an outage, customers arrive before what was due has been done. */
async function moveClock(world: World, today: string, time: string, isBehind = false) {
  const now = `${today}T${time}:00Z`;
  await (isBehind ? world.server.setNow(now) : world.server.anyone.post('/sandbox/clock', { now }));
  Object.assign(world, { today, isBehind });
  await pullReports(world);
  await check(world, world.lives);
}

async function deliverHeld(world: World, times: number) {
  if ((await world.heldWebhooks()).length === 0) return;
  await world.server.anyone.post('/sandbox/webhooks/deliver', { order: 'reversed', times });
  await check(world, world.lives);
}

async function buyNext(world: World, seed: number, number: number) {
  const ways = Object.keys(purchases) as (keyof typeof purchases)[];
  const way = ways[number % ways.length];
  const life = await purchases[way](
    world,
    chanceFrom(`${seed} ${number}`),
    `life${number}@example.com`,
  );
  life.isSteady = way === 'byThatAddressOwner';
  world.seen.add(way);
  await check(world, [life]);
}

async function everyoneActs(world: World) {
  for (const life of world.lives) {
    do {
      const name = await nextDeed(life);
      if (name) await take(life, name, () => deeds[name](life));
    } while (life.chance.oneIn(4));
  }
  for (const { life, name, step } of world.later.splice(0)) await take(life, name, step);
}

/** Whatever no payer or bank has done by the last day is tried by each in turn. */
async function tryWhatIsLeft({ lives, seen }: World) {
  for (const [name, deed] of Object.entries(moneyDeeds)) {
    for (const life of lives) if (!seen.has(name)) await take(life, name, () => deed(life));
  }
}

function nextDay({ today, appointments, lives }: World, chance: Chance) {
  const driveaways = lives.map(termOf).filter(({ isDriveaway }) => isDriveaway);
  const days = [...appointments, ...driveaways.map(endOf), plusDays(today, chance.between(1, 30))];
  return days.filter((day) => day > today).toSorted()[0];
}

export async function liveOut(world: World, seed: number, size: { buyers: number; days: number }) {
  const chance = chanceFrom(`${seed} days`);
  const setWebhooks = (webhooks: string) =>
    world.server.anyone.post('/sandbox/faults', { webhooks });
  const last = plusDays(world.today, size.days);
  let bought = 0;
  for (let day = world.today; day < last;) {
    await setWebhooks(chance.pick(['deliver', 'deliver', 'repeat', 'hold', 'hold']));
    await moveClock(world, day, '10:00', chance.oneIn(6));
    for (const most = Math.min(bought + 2, size.buyers); bought < most; bought += 1)
      await buyNext(world, seed, bought);
    await everyoneActs(world);
    if (world.isBehind) await moveClock(world, day, '11:00');
    if (chance.oneIn(2)) await deliverHeld(world, chance.between(1, 2));
    day = bought < size.buyers ? plusDays(day, 1) : nextDay(world, chance);
  }
  await tryWhatIsLeft(world);
  await setWebhooks('deliver');
  await deliverHeld(world, 1);
  await moveClock(world, plusDays(last, 30), '10:00');
}
