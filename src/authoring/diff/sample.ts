// Replays the examples and made-up customers of one product, today and as each edition starts.
import type { Product } from '#domain/product.ts';
import { editionOn } from '#domain/rating/edition.ts';
import { sameValue } from '#foundation/data.ts';
import { kept } from '#foundation/memo.ts';
import { dateAt } from '#foundation/zone.ts';
import type { Example, Formats } from '#schemas/generated/config.ts';
import type { NamedExample } from '../examples/load-with-examples.ts';
import { generatePopulation } from '../population/generate.ts';
import { seededRandom } from '../population/random.ts';
import { surveyOf, type Survey } from '../population/survey.ts';
import { reachRows, type Coverage } from './coverage/reach.ts';
import { targetsOf, type Products } from './coverage/targets.ts';
import { impactOf, type Impact } from './impact.ts';
import { replay, type Replay } from './replay.ts';

export interface Sampling {
  population: number;
  /** The most changed rows to make a customer for. */
  rows: number;
  seed: string;
  today?: string;
}

export interface ProductImpact {
  /** The brand and the scheme, such as `acme/annual`. */
  product: string;
  today: string;
  /** Set when this is about terms that start from a later day, when an edition does. */
  edition?: string;
  formats: Formats;
  examples: (Omit<Replay, 'rows'> & { name: string })[];
  /** Over the examples and the generated customers together. */
  impact: Impact;
  coverage: Coverage;
}

const smallestGroup = 5;

/** The product with only the tariff for terms that start on a day. */
function asOn(product: Product, day: string): Product {
  const { tariff } = editionOn(product.definition, day);
  return { ...product, definition: { ...product.definition, tariff, editions: undefined } };
}

const bothOn = ({ before, after }: Products, day: string): Products => ({
  before: asOn(before, day),
  after: asOn(after, day),
});

function sampleOn(
  products: Products,
  named: readonly NamedExample[],
  { today, edition, ...sampling }: Sampling & { today: string; edition?: string },
): ProductImpact {
  const { brand, schemeCode, formats } = products.before.definition;
  const examples = named.map(({ example }) => example);
  const inForce = bothOn(products, today);
  const random = seededRandom(sampling.seed);
  const replayerOf = ({ before, after }: Products): ((customer: Example) => Replay) => {
    const surveys = new Map<string, Survey>();
    const surveyOn = (day: string): Survey =>
      kept(surveys, day, () => surveyOf(after, day, { examples }));
    return (customer) => replay(before, surveyOn, customer, random);
  };
  const [asDated, asInForce] = [replayerOf(products), replayerOf(inForce)];
  const replayed = (edition ? [] : named).map(({ name, example }) => ({
    name,
    ...asDated(example),
  }));

  const surveys = {
    before: surveyOf(inForce.before, today, { examples, others: [inForce.after] }),
    after: surveyOf(inForce.after, today, { examples, others: [inForce.before] }),
  };
  const { population, seed, rows } = sampling;
  const known = [
    ...replayed,
    ...generatePopulation(surveys.before, population, seed).map(asInForce),
  ];
  const hunt = { surveys, replay: asInForce, seed, most: population > 0 ? rows : 0 };
  const { replays, coverage } = reachRows(targetsOf(inForce), known, hunt);
  return {
    product: `${brand}/${schemeCode}`,
    today,
    edition,
    formats,
    examples: replayed.map(({ rows: _read, ...shown }) => shown),
    impact: impactOf([...known, ...replays], smallestGroup),
    coverage,
  };
}

/** The days after today on which an edition brings in a difference of its own. */
function editionDays(products: Products, today: string): string[] {
  const starts = Object.values(products).flatMap(({ definition }) => definition.editions ?? []);
  const changedOn = (day: string): string[] =>
    targetsOf(bothOn(products, day)).map(({ name }) => name);
  return [...new Set(starts.map(({ from }) => from))].sort().filter((day) => {
    if (day <= today) return false;
    const { before, after } = bothOn(products, day);
    if (!sameValue(before.definition.tariff, after.definition.tariff)) return true;
    const known = new Set(changedOn(today));
    return changedOn(day).some((name) => !known.has(name));
  });
}

export function sampleProduct(
  products: Products,
  all: readonly NamedExample[],
  sampling: Sampling,
): ProductImpact[] {
  const { brand, schemeCode, formats } = products.before.definition;
  const named = all.filter(
    ({ example }) => example.brand === brand && example.scheme === schemeCode,
  );
  // An example's day keeps the report the same from one day to the next.
  const latest = all
    .map(({ example }) => example.today)
    .sort()
    .at(-1);
  const today = sampling.today ?? latest ?? dateAt(new Date(), formats.timeZone);
  return [
    sampleOn(products, named, { ...sampling, today }),
    ...editionDays(products, today).map((edition) =>
      sampleOn(products, named, { ...sampling, today: edition, edition }),
    ),
  ];
}
