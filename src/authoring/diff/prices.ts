// How prices move, among the customers who have one both before and after.
import { sum, type Pence } from '#domain/money.ts';
import { kept } from '#foundation/memo.ts';
import type { Amounts } from './outcome.ts';
import type { Replay } from './replay.ts';

/** A change to the premium for the whole term. */
export interface Movement {
  pence: Pence;
  percent: number;
}

export interface Prices {
  compared: number;
  totals: Record<'before' | 'after', Amounts>;
  /** Among those who are repriced. Pence and percent are each in their own order. */
  movement?: Record<'least' | 'median' | 'mean' | 'greatest', Movement>;
  /** By percent. A bar leaves out its end that is nearer nought, and one has those who stay. */
  histogram: { from: number; to: number; count: number }[];
  /** Those who share a row of the tariff and move furthest, with their median movement. */
  groups: (Movement & { name: string; count: number })[];
}

interface Pair extends Movement {
  before: Amounts;
  after: Amounts;
  rows: readonly string[];
}

const mostGroups = 10;
const mostBars = 12;

export const percentOf = (part: number, whole: number): number =>
  whole === 0 ? 0 : Math.round((part / whole) * 10_000) / 100;

export function movementOf({
  before,
  after,
}: Pick<Replay, 'before' | 'after'>): Movement | undefined {
  if (!before.premium || !after.premium) return undefined;
  const pence = after.premium.termPremium - before.premium.termPremium;
  return pence === 0 ? undefined : { pence, percent: percentOf(pence, before.premium.termPremium) };
}

function totalOf(all: readonly Amounts[]): Amounts {
  const total = (key: keyof Amounts): Pence => sum(all.map((each) => each[key]));
  return {
    termPremium: total('termPremium'),
    tax: total('tax'),
    netPremium: total('netPremium'),
    fees: total('fees'),
    commission: total('commission'),
    creditCharge: total('creditCharge'),
  };
}

const sortedBy = (pairs: readonly Pair[], key: keyof Movement): number[] =>
  pairs.map((each) => each[key]).sort((a, b) => a - b);

function spreadOf(moved: readonly Pair[]): Prices['movement'] {
  if (moved.length === 0) return undefined;
  const [pence, percent] = [sortedBy(moved, 'pence'), sortedBy(moved, 'percent')];
  const at = (index: number): Movement => ({
    pence: pence.at(index) ?? 0,
    percent: percent.at(index) ?? 0,
  });
  const mean = {
    pence: Math.round(sum(pence) / moved.length),
    percent: percentOf(sum(percent), 100 * moved.length),
  };
  return { least: at(0), median: at(moved.length >> 1), mean, greatest: at(-1) };
}

function histogramOf(pairs: readonly Pair[], spread: Prices['movement']): Prices['histogram'] {
  if (!spread) return [];
  const [low, high] = [Math.min(0, spread.least.percent), Math.max(0, spread.greatest.percent)];
  const widths = [0.1, 1, 10, 100, 1000].flatMap((unit) => [unit, 2 * unit, 5 * unit]);
  const width = widths.find((each) => (high - low) / each <= mostBars) ?? (high - low) / mostBars;
  const bars = pairs.map(
    ({ pence, percent }) =>
      Math.sign(pence) *
      Math.max(1, Math.ceil(Math.round(Math.abs(percent) * 100) / Math.round(width * 100))),
  );
  const [first, last] = [
    bars.reduce((a, b) => Math.min(a, b), 0),
    bars.reduce((a, b) => Math.max(a, b), 0),
  ];
  const edge = (bar: number): number => Math.round(bar * width * 10) / 10 || 0;
  return Array.from({ length: last - first + 1 }, (_, index) => first + index).map((bar) => ({
    from: edge(bar > 0 ? bar - 1 : bar),
    to: edge(bar < 0 ? bar + 1 : bar),
    count: bars.filter((each) => each === bar).length,
  }));
}

function medianOf(pairs: readonly Pair[]): Movement {
  const middle = (key: keyof Movement): number => sortedBy(pairs, key)[pairs.length >> 1] ?? 0;
  return { pence: middle('pence'), percent: middle('percent') };
}

function groupsOf(pairs: readonly Pair[], smallest: number): Prices['groups'] {
  const members = new Map<string, Pair[]>();
  for (const pair of pairs)
    for (const name of pair.rows) kept(members, name, (): Pair[] => []).push(pair);
  const inOrder = pairs.toSorted((a, b) => a.percent - b.percent);
  // A group that moves no further than the others is no news, and a small one may be chance.
  const candidates = [...members]
    .filter(([, group]) => group.length >= smallest)
    .map(([name, group]) => {
      const [own, median] = [new Set(group), medianOf(group)];
      const others = inOrder.filter((pair) => !own.has(pair));
      const { percent: usual } = others[others.length >> 1] ?? median;
      const lead = (median.percent - usual) * Math.sign(median.percent);
      return { name, group, ...median, lead, weight: lead * Math.sqrt(group.length) };
    })
    .filter(({ lead }) => lead > 0.1)
    .sort((a, b) => b.weight - a.weight);
  const named = new Set<Pair>();
  const groups: Prices['groups'] = [];
  for (const { name, group, pence, percent, lead } of candidates) {
    // Nor is one that moves only because of those of its members who are already named.
    const rest = group.filter((pair) => !named.has(pair));
    if (rest.length < smallest || Math.abs(medianOf(rest).percent - percent) > lead / 2) continue;
    groups.push({ name, count: group.length, pence, percent });
    for (const pair of group) named.add(pair);
  }
  return groups.slice(0, mostGroups).sort((a, b) => Math.abs(b.percent) - Math.abs(a.percent));
}

/** No group of fewer than `smallestGroup` customers is named. */
export function pricesOf(replays: readonly Replay[], smallestGroup: number): Prices {
  const pairs = replays.flatMap((replay): Pair[] => {
    const [before, after] = [replay.before.premium, replay.after.premium];
    const { pence = 0, percent = 0 } = movementOf(replay) ?? {};
    return before && after ? [{ before, after, pence, percent, rows: replay.rows.after }] : [];
  });
  const movement = spreadOf(pairs.filter(({ pence }) => pence !== 0));
  return {
    compared: pairs.length,
    totals: {
      before: totalOf(pairs.map(({ before }) => before)),
      after: totalOf(pairs.map(({ after }) => after)),
    },
    movement,
    histogram: histogramOf(pairs, movement),
    groups: groupsOf(pairs, smallestGroup),
  };
}
