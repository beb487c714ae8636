// Who comes on each day, and what they do. It is invented, and the same day always gives the same.
import { hash } from 'node:crypto';
import type { LocalDate } from '#foundation/calendar.ts';

type Outcome = 'stops' | 'referred' | 'priced' | 'accepts' | 'buys' | 'cancels';

export interface Visitor {
  id: string;
  partner?: string;
  outcome: Outcome;
  /** From nought up to one, and always the same for the same thing. */
  chance: (of: string) => number;
}

const partners = ['Price Finder', 'Motor Market'];

const chanceOf = (seed: string): number => hash('sha256', seed, 'buffer').readUInt32BE() / 2 ** 32;

export const pick = <Item>(items: readonly Item[], chance: number): Item | undefined =>
  items[Math.floor(chance * items.length)];

const repeated = (weights: [Outcome, number][]): Outcome[] =>
  weights.flatMap(([outcome, weight]) => Array.from({ length: weight }, () => outcome));

// prettier-ignore
const outcomes = {
  earlier: repeated([['stops', 46], ['referred', 14], ['priced', 18], ['accepts', 4], ['buys', 7], ['cancels', 1]]),
  latest: repeated([['stops', 34], ['referred', 20], ['priced', 20], ['accepts', 4], ['buys', 10], ['cancels', 2]]),
  partner: repeated([['referred', 6], ['priced', 28], ['buys', 4], ['cancels', 1]]),
};

export function visitorsOn(day: LocalDate, release: 'earlier' | 'latest'): Visitor[] {
  const count = 2 + Math.floor(chanceOf(day) * (release === 'earlier' ? 2 : 3));
  return Array.from({ length: count }, (_, number) => {
    const id = `${day}-${number}`;
    const chance = (of: string): number => chanceOf(`${id} ${of}`);
    const partner = chance('route') < 0.3 ? pick(partners, chance('partner') ** 1.5) : undefined;
    const outcome = pick(outcomes[partner ? 'partner' : release], chance('outcome')) ?? 'priced';
    return { id, partner, outcome, chance };
  });
}

/** Someone who bought a term before this day, and so renews on it. */
export function renewerOn(day: LocalDate): Visitor {
  return { id: `${day}-renews`, outcome: 'buys', chance: (of) => chanceOf(`${day} ${of}`) };
}
