// Fills the work queue by doing, in a flashback, what customers, banks and mail servers do.
import { randomUUID } from 'node:crypto';
import { isRecord, sameValue } from '#foundation/data.ts';
import { addDays } from '#foundation/calendar.ts';
import { dateAt } from '#foundation/zone.ts';
import type { Product } from '#domain/product.ts';
import type { Example } from '#schemas/generated/config.ts';
import { ApiProblem, noContent, type Api, type ServedBrand } from '#server/platform/index.ts';
import { passTime, type World } from '../clock/pass-time.ts';
import { buyExample, changesFor, openExample, priceExample } from '../policies/buy-example.ts';
import { actForCustomer, signUp } from '../policies/customer.ts';
import { storyOf } from './stories.ts';
import { scenes, type Scene } from './work-scenes.ts';

const hourMs = 3_600_000;
/** How much earlier they bought than the demo customer whose renewal is on offer. */
const daysBefore = { renewal: 0, renewed: 45 };

function underName(
  { definition }: Product,
  example: Example,
  [first, last]: Scene['name'],
): Example {
  const { firstName, lastName } = definition.settings.roles;
  const answers = Object.entries(example.answers).map(([section, given]) => [
    section,
    isRecord(given) && lastName in given
      ? { ...given, [firstName]: first, [lastName]: last }
      : given,
  ]);
  return { ...example, answers: Object.fromEntries(answers) };
}

export function demoWorkRoutes(sandbox: Api, world: World, configFolder: string): void {
  const { clock } = world;

  async function play(brand: ServedBrand, host: string, scene: Scene, now: Date): Promise<void> {
    const { timeZone } = brand.settings.formats;
    const { name, domain = 'example.com', startsInDays = 0 } = scene;
    const opened = await openExample(configFolder, brand, scene.example ?? 'standard');
    const { product } = opened;
    const example = underName(product, opened.example, name);
    const story = storyOf('renewal', product, dateAt(now, timeZone));
    const hoursAgo =
      typeof scene.hoursAgo === 'number'
        ? scene.hoursAgo
        : story && (story.boughtDaysAgo + daysBefore[scene.hoursAgo]) * 24;
    if (hoursAgo === undefined) return;
    const then = new Date(now.getTime() - hoursAgo * hourMs);
    const choices = { coverStart: addDays(dateAt(then, timeZone), startsInDays) };
    const email = `${name.join('.').toLowerCase()}.${randomUUID().slice(0, 4)}@${domain}`;
    await clock.flashBack(then, async () => {
      const { user, customer } = await signUp(sandbox, host, email);
      await scene.play({
        world,
        brand,
        customer,
        staff: () => actForCustomer(sandbox, host, user.userId),
        product,
        quote: () => priceExample(customer, product, example, choices),
        buy: () => buyExample(customer, product, example, choices),
        async riskierThan(bought) {
          const referred = await openExample(configFolder, brand, 'referred');
          const given = changesFor(product, example, bought);
          return changesFor(product, referred.example, bought).filter(
            (change) =>
              change.changeType !== 'PROFILE_DISCLOSURE_CHANGE' &&
              !given.some((one) => sameValue(one, change)),
          );
        },
        catchUp: () => passTime(world, now, timeZone),
        wait: (days) => passTime(world, new Date(then.getTime() + days * 24 * hourMs), timeZone),
        settle: async () => passTime(world, await clock.now(), timeZone),
      });
      await passTime(world, now, timeZone);
    });
  }

  sandbox.post(
    '/work',
    { schema: { response: { 204: noContent } } },
    ({ visit: { brand }, host }) =>
      clock.inTurn(async () => {
        const now = await clock.now();
        // Everyone else's work is done first, so that none of it is done in the past.
        await passTime(world, now, brand.settings.formats.timeZone);
        for (const scene of scenes) {
          await play(brand, host, scene, now).catch((err: unknown) => {
            if (!(err instanceof ApiProblem)) throw err;
            world.log.warn(
              { err },
              "A brand's examples or rules do not allow one of the demo's work items",
            );
          });
        }
      }),
  );
}
