import { sum } from '#domain/money.ts';
import type { QuoteOutcome, Replay } from './replay.ts';

export interface Group {
  count: number;
  /** Of all the customers replayed. */
  percent: number;
  /** How many of them for each cause, the commonest first. */
  causes: { cause: string; count: number }[];
}

/** A change to the premium for the whole term. */
export interface Movement {
  pence: number;
  percent: number;
}

export interface Impact {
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
  /** Among those who are repriced. */
  movement?: { least: Movement; median: Movement; greatest: Movement; mean: Movement };
}

const percentOf = (part: number, whole: number): number =>
  whole === 0 ? 0 : Math.round((part / whole) * 10_000) / 100;

export function movementOf({ before, after }: Replay): Movement | undefined {
  if (!before.premium || !after.premium) return undefined;
  const pence = after.premium.termPremium - before.premium.termPremium;
  return pence === 0 ? undefined : { pence, percent: percentOf(pence, before.premium.termPremium) };
}

const lacking = (some: string[], others: string[]): string[] =>
  some.filter((id) => !others.includes(id));

const newly =
  (status: QuoteOutcome['status']) =>
  ({ before, after }: Replay): string[] =>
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
} satisfies Record<string, (replay: Replay) => string[]>;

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

function spreadOf(replays: readonly Replay[]): Impact['movement'] {
  const moved = replays.filter(movementOf);
  const sorted = moved
    .flatMap((each) => movementOf(each) ?? [])
    .sort((a, b) => a.percent - b.percent);
  const [least, median, greatest] = [
    sorted[0],
    sorted[Math.floor(sorted.length / 2)],
    sorted.at(-1),
  ];
  if (!least || !median || !greatest) return undefined;
  const total = sum(sorted.map(({ pence }) => pence));
  const base = sum(moved.map(({ before }) => before.premium?.termPremium ?? 0));
  const mean = { pence: Math.round(total / sorted.length), percent: percentOf(total, base) };
  return { least, median, greatest, mean };
}

export function impactOf(replays: readonly Replay[]): Impact {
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
    movement: spreadOf(replays),
  };
}
