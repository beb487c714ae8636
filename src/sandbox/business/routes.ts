// Three months of business for the dashboard, lived in a flashback through the real routes and deadlines.
import { reviewTypeOf } from '#domain/renewal/review.ts';
import { termEnd } from '#domain/term.ts';
import { addDays, daysBetween, type LocalDate } from '#foundation/calendar.ts';
import { dateAt, instantAt } from '#foundation/zone.ts';
import { ApiProblem, noContent, type Api } from '#server/platform/index.ts';
import { passTime, type World } from '../clock/pass-time.ts';
import { recordsOf } from '../records.ts';
import { readExamples, type Sources } from './answers.ts';
import { underEarlierRelease } from './earlier-release.ts';
import { renewerOn, visitorsOn, type Visitor } from './plan.ts';
import { playVisit, type Sequel, type Shop } from './visit.ts';

const days = 90;
/** Each lives a whole term first, which is what takes the time. */
const renewalsDaysAgo = [66, 37, 12];

const daysAgo = (today: LocalDate, most: number, least: number): LocalDate[] =>
  Array.from({ length: Math.max(0, most - least + 1) }, (_, at) => addDays(today, at - most));

/** The shop with only one example, whose product renews itself, and the length of that product's term. */
function renewing(shop: Shop, today: LocalDate): { shop: Shop; termDays: number } | undefined {
  for (const example of shop.examples.priced) {
    const product = shop.brand.products.get(example.scheme);
    if (!product || example.promotion || reviewTypeOf(product) !== 'AUTO') continue;
    const termDays = daysBetween(today, termEnd(today, product.definition.settings.policyTerm));
    return { shop: { ...shop, examples: { priced: [example], referred: [] } }, termDays };
  }
  return undefined;
}

async function makeBusiness(world: World, shop: Shop, now: Date): Promise<void> {
  const { brand, examples } = shop;
  const { db } = world.services;
  const { timeZone } = brand.settings.formats;
  const today = dateAt(now, timeZone);
  // No day is lived twice, so asking again adds only those that have passed since.
  const lastDays = recordsOf<LocalDate>(db, 'business');
  const done = (await lastDays.get(brand.id)) ?? '';
  const isNew = (day: LocalDate): boolean => day > done;
  if (!isNew(addDays(today, -1))) return;

  const noon = (date: LocalDate): Date => instantAt({ date, time: '12:00' }, timeZone);
  const sequels: Sequel[] = [];
  const unlessRefused = <Result>(step: Promise<Result>): Promise<Result | void> =>
    step.catch((err: unknown) => {
      if (!(err instanceof ApiProblem)) throw err;
      world.log.debug({ err }, "A brand's examples or rules turned a demo visitor away");
    });
  async function live(day: LocalDate, visitors: Visitor[], at = shop): Promise<void> {
    await passTime(world, noon(day), timeZone);
    for (const visitor of visitors) {
      const sequel = await unlessRefused(playVisit(at, visitor, day));
      if (sequel) sequels.push(sequel);
    }
    for (const sequel of sequels) if (sequel.day === day) await unlessRefused(sequel.play());
  }
  async function liveDays(most: number, least: number, release: 'earlier' | 'latest') {
    for (const day of daysAgo(today, most, least).filter(isNew)) {
      await lastDays.put(brand.id, day);
      await live(day, visitorsOn(day, release));
    }
  }

  const renews = renewing(shop, today);
  const renewals = renewalsDaysAgo.map((ago) => addDays(today, -ago)).filter(isNew);
  const purchases = renewals
    .map((day) => addDays(day, -(renews?.termDays ?? 0)))
    .filter((day) => daysBetween(day, today) > days);
  const rules = examples.referred.flatMap(({ expect }) => expect?.referralReasons ?? []);
  const inThePast = async (): Promise<void> => {
    for (const day of purchases) await live(day, [renewerOn(day)], renews?.shop);
    await liveDays(days, days / 2, done ? 'latest' : 'earlier');
  };

  // Everyone else's work is done first, so that none of it is done in the past.
  await passTime(world, now, timeZone);
  await world.clock.flashBack(noon(purchases[0] ?? addDays(today, -days)), async () => {
    await (done ? inThePast() : underEarlierRelease(db, brand, rules, inThePast));
    await liveDays(days / 2 - 1, 1, 'latest');
    await passTime(world, now, timeZone);
  });
}

export function businessRoutes(sandbox: Api, world: World, sources: Sources): void {
  sandbox.post('/business', { schema: { response: { 204: noContent } } }, ({ visit, host }) =>
    world.clock.inTurn(async () => {
      const { brand } = visit;
      const examples = await readExamples(sources, brand, addDays(visit.today, -days));
      await makeBusiness(
        world,
        { app: sandbox, host, brand, examples, keys: new Map() },
        await world.clock.now(),
      );
    }),
  );
}
