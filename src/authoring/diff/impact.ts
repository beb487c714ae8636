import type { QuoteOutcome } from './outcome.ts';
import { movementOf, percentOf, pricesOf, type Prices } from './prices.ts';
import type { Replay } from './replay.ts';

export interface Group {
  count: number;
  /** Of all the customers replayed. */
  percent: number;
  /** How many of them for each cause, the commonest first. */
  causes: { cause: string; count: number }[];
}

export interface Impact extends Prices {
  customers: number;
  pricedBefore: number;
  pricedAfter: number;
  newlyReferred: Group;
  newlyDeclined: Group;
  newlyInvalid: Group;
  askedMore: Group;
  newlyPriced: Group;
  endorsementsChanged: Group;
  repriced: Group;
}

const lacking = (some: string[], others: string[]): string[] =>
  some.filter((id) => !others.includes(id));

const newly =
  (status: QuoteOutcome['status']) =>
  ({ before, after }: Omit<Replay, 'rows'>): string[] =>
    after.status === status && before.status !== status ? after.referralReasons : [];

/** For each way to be affected, why a customer is. No cause means that they are not. */
export const effects = {
  newlyReferred: newly('REFERRAL'),
  newlyDeclined: newly('DECLINED'),
  newlyInvalid: ({ invalid }) => invalid,
  askedMore: ({ asked }) => asked,
  newlyPriced: ({ before, after }) => {
    if (before.premium || !after.premium) return [];
    if (before.status === 'INSUFFICIENT_ACCURACY') return ['was invalid'];
    const outcome = before.status === 'DECLINED' ? 'declined' : 'referred';
    return before.referralReasons.map((id) => `was ${outcome} for ${id}`);
  },
  endorsementsChanged: ({ before, after }) =>
    before.premium && after.premium
      ? [
          ...lacking(after.endorsements, before.endorsements).map((code) => `gains ${code}`),
          ...lacking(before.endorsements, after.endorsements).map((code) => `loses ${code}`),
        ]
      : [],
  repriced: (replay) => {
    const movement = movementOf(replay);
    return movement ? [movement.pence > 0 ? 'dearer' : 'cheaper'] : [];
  },
} satisfies Record<string, (replay: Omit<Replay, 'rows'>) => string[]>;

function groupOf(replays: readonly Replay[], causesOf: (replay: Replay) => string[]): Group {
  const affected = replays.map(causesOf).filter((causes) => causes.length > 0);
  const counts = new Map<string, number>();
  for (const cause of affected.flat()) counts.set(cause, (counts.get(cause) ?? 0) + 1);
  return {
    count: affected.length,
    percent: percentOf(affected.length, replays.length),
    causes: [...counts]
      .map(([cause, count]) => ({ cause, count }))
      .sort((a, b) => b.count - a.count),
  };
}

export function impactOf(replays: readonly Replay[], smallestGroup: number): Impact {
  return {
    customers: replays.length,
    pricedBefore: replays.filter(({ before }) => before.premium).length,
    pricedAfter: replays.filter(({ after }) => after.premium).length,
    newlyReferred: groupOf(replays, effects.newlyReferred),
    newlyDeclined: groupOf(replays, effects.newlyDeclined),
    newlyInvalid: groupOf(replays, effects.newlyInvalid),
    askedMore: groupOf(replays, effects.askedMore),
    newlyPriced: groupOf(replays, effects.newlyPriced),
    endorsementsChanged: groupOf(replays, effects.endorsementsChanged),
    repriced: groupOf(replays, effects.repriced),
    ...pricesOf(replays, smallestGroup),
  };
}
