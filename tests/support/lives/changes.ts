// Changes to a policy's answers: now, backdated or dated ahead.
import { expect } from 'vitest';
import { car, type ApiClient } from '../api-client.ts';
import { newDriver, policyCalls } from '../policy.ts';
import { returnPaths } from '../purchase.ts';
import { answersAt, changeAnswer, daysApart, driversIn, endOf, monthsApart } from './day-by-day.ts';
import { hasSettledSince, monthsToSettle, plusDays, plusMonths, priceOf } from './day-by-day.ts';
import type { Answers } from './day-by-day.ts';
import { isDone, policyOf, storyOf, termOf, type Deed, type Life } from './life.ts';

/** The adjustment, if it was the time for it. */
export async function adjust(life: Life, who: ApiClient, request: object) {
  const calls = policyCalls(who, policyOf(life).policyId);
  const drawn = await calls.draw(request);
  if (!isDone(life, drawn)) return undefined;
  const { adjustmentId, paymentRequired, amountDue } = drawn.body;
  life.story.push(`${life.world.today} ${JSON.stringify(request).slice(0, 300)} for ${amountDue}`);
  if (paymentRequired) {
    const page = await life.client.post(`/api/stripe/checkout/mta/${adjustmentId}`, returnPaths);
    await life.world.giveCard(page.body.url, life.quote);
  }
  expect((await calls.commit(drawn.body)).body, storyOf(life)).toMatchObject({ confirmed: true });
  if (!drawn.body.ending) termOf(life).changes = (termOf(life).changes ?? 0) + 1;
  return drawn.body;
}

export function dayInTerm(life: Life, earliest: number, latest: number) {
  const term = termOf(life);
  const offset = daysApart(term.start, life.world.today) + life.chance.between(earliest, latest);
  const lastOffset = daysApart(term.start, endOf(term)) - 1;
  return plusDays(term.start, Math.max(0, Math.min(offset, lastOffset)));
}

export const newMiles = (life: Life) => life.chance.pick([3000, 9000, 20_000]) + (life.serial += 1);

interface Edit {
  name: keyof Answers;
  value: any;
  changes: object[];
}

/** `day` is the day that it takes effect, or today if that is sooner. */
type Editor = (life: Life, old: Answers, day: string, at: string) => Edit | undefined;

const miles = (value: number): Edit => ({
  name: 'miles',
  value,
  changes: [car('annualMileage', value)],
});
const lettersFor = (serial: number) =>
  String(serial)
    .slice(1)
    .replace(/\d/g, (digit) => 'ABCDEFGHJK'[+digit]);

const editors = {
  miles: (life) => miles(newMiles(life)),
  oneMoreMile: (_life, old) => miles(old.miles + 1),

  addOn({ chance }, old) {
    const name = chance.pick(['legal_expenses', 'excess_assist'] as const);
    const changeType = old[name] ? 'REMOVE_COVER' : 'ADD_COVER';
    return { name, value: !old[name], changes: [{ changeType, coverCode: name }] };
  },

  /** One who is not young has only just turned 25, often since the term began. */
  addDriver(life, _old, day) {
    const everyone = termOf(life).timeline.flatMap(({ answers }) => driversIn(answers));
    if (new Set(everyone).size >= 3) return undefined;
    const isYoung = life.chance.oneIn(3);
    const birthday = plusDays(day, -life.chance.between(1, 40));
    const dateOfBirth = plusMonths(birthday, -12 * (isYoung ? 22 : 25));
    const name = `Alex${lettersFor((life.serial += 1)).toLowerCase()}`;
    const changes = newDriver({ firstName: name, dateOfBirth });
    return { name: `driver ${name}`, value: { name, isYoung }, changes };
  },

  removeDriver({ chance }, old) {
    const driver = chance.pick(driversIn(old));
    const changes = [{ changeType: 'REMOVE_PROFILE', profileCode: driver?.profileCode }];
    return driver && { name: `driver ${driver.name}`, value: undefined, changes };
  },

  replaceCar(life, old, day, at) {
    const term = termOf(life);
    if (term.timeline.some((entry) => entry.at > at && entry.answers.car !== old.car))
      return undefined;
    // The record does not know which day a renewal is priced on, so no car settles around then.
    const settlesAtRenewal = Math.abs(monthsApart(day, endOf(term)) - monthsToSettle) <= 1;
    const isSettled = settlesAtRenewal || (!term.isDriveaway && life.chance.oneIn(3));
    const since = plusMonths(day, isSettled ? -12 : 0).slice(0, 7);
    const plate = `NF20${lettersFor((life.serial += 1))}`;
    const vehicleCode = `VOLVO-XC40-${['B3-CORE', 'B3-PLUS', 'B4-ULTIMATE'][life.cars % 3]}`;
    const specification = {
      vehicleCode,
      year: 2023 + (life.cars++ % 2),
      make: 'Volvo',
      model: 'XC40',
    };
    const changes = [
      car('vrn', plate),
      car('vehicle', { specification, regLookup: false }),
      car('usageStartYearMonth', since),
    ];
    return { name: 'car', value: { plate, since, isSettled }, changes };
  },
} satisfies Record<string, Editor>;

type Kind = keyof typeof editors;
export const kindsOfChange = Object.keys(editors) as Kind[];

async function change(life: Life, kind: Kind, effectiveAt?: string) {
  const { world } = life;
  const [term, { today }] = [termOf(life), world];
  const day = effectiveAt ?? (today > term.start ? today : term.start);
  const isNow = day === today && effectiveAt !== term.start;
  const at = isNow ? `${day} ${(life.serial += 1)}` : day;
  const edit: Edit | undefined = editors[kind](
    life,
    answersAt(term, at),
    day < today ? day : today,
    at,
  );
  if (!edit) return false;
  const { name, value, changes } = edit;
  const request = { adjustmentType: 'MTA', effectiveAt, changes };
  const made = await adjust(life, effectiveAt ? life.admin : life.client, request);
  if (!made) return false;
  if (kind === 'addDriver') {
    const { insuredProfiles } = made.updatedPolicyVersions[0].quote;
    value.profileCode = insuredProfiles.find(
      ({ firstName }) => firstName === value.name,
    ).profileCode;
  }

  const moments = [at, ...term.timeline.map((entry) => entry.at)];
  const prices = () => moments.map((moment) => priceOf(answersAt(term, moment))).join();
  const before = prices();
  changeAnswer(term, at, name, value);
  if (prices() === before) {
    expect(made.prorataPremium, `${storyOf(life)}No rated answer has changed`).toBe(0);
    if (hasSettledSince(answersAt(term, at).car, day)) world.seen.add('freeThoughTimePassed');
  }
  if (term.timeline.at(-1)!.answers.miles === value) life.renewalMiles = undefined;
  if (effectiveAt && effectiveAt <= today) life.backdatedOn = today;
  world.seen.add(kind);
  return true;
}

/** A kind that nobody has made yet comes first, once it can be made. */
function anyKind(life: Life) {
  const hasDriver = driversIn(answersAt(termOf(life), life.world.today)).length > 0;
  const possible = kindsOfChange.filter((kind) => kind !== 'removeDriver' || hasDriver);
  const untried = possible.filter((kind) => !life.world.seen.has(kind));
  return life.chance.pick(untried.length > 0 ? untried : possible);
}

export const changeDeeds = {
  change: (life) => change(life, anyKind(life)),
  changeCar: (life) => change(life, 'replaceCar'),
  changeNothingRated: (life) => change(life, 'oneMoreMile'),
  backdate: (life) => change(life, anyKind(life), dayInTerm(life, -100, 0)),
  dateAhead: (life) => change(life, anyKind(life), dayInTerm(life, 1, 30)),
} satisfies Record<string, Deed>;
