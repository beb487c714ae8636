// What a change costs when it reaches over more than one version or billing period.
import type { LocalDate } from '#foundation/calendar.ts';
import type { Correction, Proration } from '#schemas/generated/api.ts';
import type { ProposalState } from '../proposal/state/proposal.ts';
import { totalOf } from './proration.ts';

/** The days from `from` until the next stretch, as they were and as they become. */
export interface Stretch {
  from: LocalDate;
  before: ProposalState;
  /** Absent once cover has ended. */
  after?: ProposalState;
}

/**
 * One for each part of a stretch within a period, up to the end of the period that holds today or
 * the first stretch. Later periods are simply billed at the new prices.
 */
export function correctionsOver(
  stretches: readonly Stretch[],
  today: LocalDate,
  prorateFrom: (stretch: Stretch, day: LocalDate) => Proration,
): Correction[] {
  const [first] = stretches;
  if (!first) return [];
  const horizon = prorateFrom(first, first.from > today ? first.from : today).periodEnd;
  return stretches.flatMap((stretch, index) => {
    const next = stretches[index + 1]?.from ?? horizon;
    const corrections: Correction[] = [];
    for (let from = stretch.from; from < next && from < horizon;) {
      const proration = prorateFrom(stretch, from);
      const until = next < proration.periodEnd ? next : proration.periodEnd;
      // A bill prorates each change to the period's end, so the pence are rounded as they are there.
      const beyond = until < proration.periodEnd ? totalOf(prorateFrom(stretch, until)) : 0;
      corrections.push({ from, until, amount: totalOf(proration) - beyond });
      from = until;
    }
    return corrections;
  });
}
