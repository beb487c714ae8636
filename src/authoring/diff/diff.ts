import type { Brand, Configuration } from '#config/configuration.ts';
import { openProduct, type Product } from '#domain/product.ts';
import { kept } from '#foundation/memo.ts';
import { wallTimeAt } from '#foundation/zone.ts';
import type { Formats } from '#schemas/generated/config.ts';
import type { NamedExample } from '../examples/load-with-examples.ts';
import { generatePopulation } from '../population/generate.ts';
import { seededRandom } from '../population/random.ts';
import { surveyOf, type Survey } from '../population/survey.ts';
import { changesIn, pairUp, type Change } from './changes.ts';
import { impactOf, type Impact } from './impact.ts';
import { brandParts, productParts } from './parts.ts';
import { removalsIn, type Removal } from './removals.ts';
import { replay, type Replay } from './replay.ts';

export interface Sampling {
  population: number;
  seed: string;
  today?: string;
}

export interface ProductImpact {
  /** The brand and the scheme, such as `acme/annual`. */
  product: string;
  today: string;
  formats: Formats;
  examples: (Replay & { name: string })[];
  /** Over the examples and the generated customers together. */
  impact: Impact;
}

/** A change in a base is given once, with each product that inherits it. */
type Shared<Item> = Item & { products: string[] };

export interface Diff {
  seed: string;
  changes: Shared<Change>[];
  removals: Shared<Removal>[];
  /** Each product that is in both folders, and differs. */
  products: ProductImpact[];
}

function share<Item>(into: Shared<Item>[], product: string, items: readonly Item[]): void {
  const known = new Map(
    into.map((each) => [JSON.stringify({ ...each, products: undefined }), each]),
  );
  for (const item of items) {
    const same = known.get(JSON.stringify(item));
    if (same) same.products.push(product);
    else into.push({ ...item, products: [product] });
  }
}

function replayAll(
  old: Product,
  next: Product,
  all: readonly NamedExample[],
  sampling: Sampling,
): ProductImpact {
  const { brand, schemeCode, formats } = old.definition;
  const named = all.filter(
    ({ example }) => example.brand === brand && example.scheme === schemeCode,
  );
  const examples = named.map(({ example }) => example);
  // An example's day keeps the report the same from one day to the next.
  const today =
    sampling.today ??
    all
      .map(({ example }) => example.today)
      .sort()
      .at(-1) ??
    wallTimeAt(new Date(), formats.timeZone).date;

  const surveys = new Map<string, Survey>();
  const surveyOn = (day: string): Survey =>
    kept(surveys, day, () => surveyOf(next, day, { examples }));
  const random = seededRandom(sampling.seed);
  const replayed = named.map(({ name, example }) => ({
    name,
    ...replay(old, surveyOn, example, random),
  }));
  const survey = surveyOf(old, today, { examples, others: [next] });
  const generated = generatePopulation(survey, sampling.population, sampling.seed).map((customer) =>
    replay(old, surveyOn, customer, random),
  );
  const impact = impactOf([...replayed, ...generated]);
  return { product: `${brand}/${schemeCode}`, today, formats, examples: replayed, impact };
}

function namesIn(...maps: (ReadonlyMap<string, unknown> | undefined)[]): Set<string> {
  return new Set(maps.flatMap((map) => [...(map?.keys() ?? [])]));
}

const byId = ({ brands }: Configuration): Map<string, Brand> =>
  new Map(brands.map((brand) => [brand.id, brand]));

/** `examples` are the old folder's: they stand for customers who already have a quote. */
export function diffConfigurations(
  before: Configuration,
  after: Configuration,
  examples: readonly NamedExample[],
  sampling: Sampling,
): Diff {
  const diff: Diff = { seed: sampling.seed, changes: [], removals: [], products: [] };
  const [oldBrands, newBrands] = [byId(before), byId(after)];
  for (const id of namesIn(oldBrands, newBrands)) {
    const [oldBrand, newBrand] = [oldBrands.get(id), newBrands.get(id)];
    const brandChanges: Change[] =
      oldBrand && newBrand
        ? pairUp(brandParts(oldBrand), brandParts(newBrand)).flatMap(changesIn)
        : [{ change: oldBrand ? 'removed' : 'added', kind: 'brand', id, details: [] }];
    share(diff.changes, id, brandChanges);

    for (const code of namesIn(oldBrand?.products, newBrand?.products)) {
      const [old, next] = [oldBrand?.products.get(code), newBrand?.products.get(code)];
      const name = `${id}/${code}`;
      if (!old || !next) {
        share<Change>(diff.changes, name, [
          { change: old ? 'removed' : 'added', kind: 'scheme', id: code, details: [] },
        ]);
        if (old) share<Removal>(diff.removals, name, [{ kind: 'scheme', values: [code] }]);
      } else if (old.hash !== next.hash) {
        const pairs = pairUp(productParts(old), productParts(next));
        share(diff.changes, name, pairs.flatMap(changesIn));
        share(diff.removals, name, pairs.flatMap(removalsIn));
        diff.products.push(replayAll(openProduct(old), openProduct(next), examples, sampling));
      }
    }
  }
  return diff;
}
