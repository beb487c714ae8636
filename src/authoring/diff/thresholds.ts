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

function perProduct(flag: string, what: string, figureOf: (impact: Impact) => number): Threshold {
  const measure: Threshold['measure'] = ({ products }) =>
    products.map(({ product, impact }) => ({ of: product, figure: figureOf(impact) }));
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

/** One sentence for each figure that is over its limit. */
export function breaches(diff: Diff, limits: Limits): string[] {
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
