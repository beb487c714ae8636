import { sum } from '#domain/money.ts';
import type { Diff } from './diff.ts';
import type { Group, Impact } from './impact.ts';

interface Threshold {
  flag: string;
  unit: 'percent' | 'count';
  what: string;
  /** Each figure to hold to the limit, and what it is a figure of. */
  measure(diff: Diff): { of: string; figure: number }[];
}

/** Each set of customers that was replayed, and what to call it. */
function samplesIn({ products, book = [] }: Diff): { of: string; impact: Impact }[] {
  return [
    ...products.map(({ product, edition, impact }) => ({
      of: edition ? `${product} from ${edition}` : product,
      impact,
    })),
    ...book
      .map(({ product, impact }) => ({ of: `${product} at renewal`, impact }))
      .filter(({ impact }) => impact.customers > 0),
  ];
}

function perProduct(flag: string, what: string, figureOf: (impact: Impact) => number): Threshold {
  const measure: Threshold['measure'] = (diff) =>
    samplesIn(diff).map(({ of, impact }) => ({ of, figure: figureOf(impact) }));
  return { flag, unit: 'percent', what, measure };
}

// One customer in twenty thousand must not round down to none.
const share = ({ count, percent }: Group): number => (count > 0 ? Math.max(percent, 0.01) : 0);

export const thresholds = {
  maxReferred: perProduct('--max-referred', 'the share newly referred', (each) =>
    share(each.newlyReferred),
  ),
  maxDeclined: perProduct('--max-declined', 'the share newly declined', (each) =>
    share(each.newlyDeclined),
  ),
  maxInvalid: perProduct('--max-invalid', 'the share newly invalid', (each) =>
    share(each.newlyInvalid),
  ),
  maxAsked: perProduct('--max-asked', 'the share asked more', (each) => share(each.askedMore)),
  maxRepriced: perProduct('--max-repriced', 'the share repriced', (each) => share(each.repriced)),
  maxRise: perProduct(
    '--max-rise',
    'the largest rise in price',
    ({ movement }) => movement?.greatest.percent ?? 0,
  ),
  maxFall: perProduct(
    '--max-fall',
    'the largest fall in price',
    ({ movement }) => -(movement?.least.percent ?? 0),
  ),
  maxMissed: {
    flag: '--max-missed',
    unit: 'count',
    what: 'the number of changed rows that no customer met',
    measure: ({ products }) =>
      products.map(({ product, coverage }) => ({ of: product, figure: coverage.missed.length })),
  },
  maxRemoved: {
    flag: '--max-removed',
    unit: 'count',
    what: 'the number of removals that customers may hold',
    measure: ({ removals }) => [
      { of: 'All products', figure: sum(removals.map(({ values }) => values.length)) },
    ],
  },
} satisfies Record<string, Threshold>;

export type Limits = Partial<Record<keyof typeof thresholds, number>>;

/** With fewer than a quarter priced, "nobody is affected" would mean nothing. */
function blindSpots(diff: Diff): string[] {
  const isEmpty = diff.book?.length && diff.book.every(({ impact }) => impact.customers === 0);
  return [
    ...samplesIn(diff).flatMap(({ of, impact: { customers, pricedBefore, pricedAfter } }) => {
      const priced = Math.max(pricedBefore, pricedAfter);
      if (priced > 0 && priced >= customers / 4) return [];
      return `${of}: ${priced} of ${customers} customers got a price, which is too few to tell what this change does.`;
    }),
    ...(isEmpty ? ['The book has no running policy of any product that changed.'] : []),
  ];
}

/** One sentence for each reason that the comparison fails. */
export function failuresOf(diff: Diff, limits: Limits): string[] {
  return [...blindSpots(diff), ...breaches(diff, limits)];
}

function breaches(diff: Diff, limits: Limits): string[] {
  const given = new Map(Object.entries(limits));
  return Object.entries(thresholds).flatMap(([name, threshold]) => {
    const { flag, unit, what } = threshold;
    const limit = given.get(name) ?? Infinity;
    const sign = unit === 'percent' ? '%' : '';
    return threshold
      .measure(diff)
      .filter(({ figure }) => figure > limit)
      .map(({ of, figure }) => `${of}: ${what} is ${figure}${sign}, above ${flag} ${limit}.`);
  });
}
