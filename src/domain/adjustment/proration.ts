// Proration is by whole days, on plain dates, so that a clock change has no say in it.
import { daysBetween, type LocalDate } from '#foundation/calendar.ts';
import type { ProratedLine, Proration } from '#schemas/generated/api.ts';
import { roundHalfUp, sum, taxWithin, type Pence } from '../money.ts';

export interface Period {
  start: LocalDate;
  /** The first day after it. */
  end: LocalDate;
  /** The days that the price is for, when the period is only part of a month. */
  pricedDays?: number;
}

function daysPricedIn({ start, end, pricedDays }: Period): number {
  return pricedDays ?? daysBetween(start, end);
}

/** What a period's price comes to from `from` to its end. The first day counts. */
export function prorate(price: Pence, period: Period, from: LocalDate): Pence {
  return roundHalfUp(BigInt(price * daysBetween(from, period.end)), BigInt(daysPricedIn(period)));
}

export interface Line extends Pick<ProratedLine, 'coverType' | 'coverGroup'> {
  totalPremium: Pence;
  taxPercent: number;
}

export interface PriceChange {
  before: readonly Line[];
  after: readonly Line[];
  period: Period;
  from: LocalDate;
}

/** Credits each old line and charges each new one. Prorating their difference would give other pence. */
export function prorateChange({ before, after, period, from }: PriceChange): Proration {
  const changed = (
    lines: readonly Line[],
    others: readonly Line[],
    side: ProratedLine['side'],
  ): ProratedLine[] =>
    lines
      .filter(
        (line) =>
          !others.some(
            (other) =>
              other.coverGroup === line.coverGroup &&
              other.totalPremium === line.totalPremium &&
              other.taxPercent === line.taxPercent,
          ),
      )
      .map(({ coverType, coverGroup, totalPremium: price, taxPercent }) => {
        const amount = prorate(side === 'OLD' ? -price : price, period, from);
        return {
          coverType,
          coverGroup,
          side,
          price,
          amount,
          taxAmount: taxWithin(amount, taxPercent),
        };
      });
  return {
    from,
    periodStart: period.start,
    periodEnd: period.end,
    days: daysBetween(from, period.end),
    daysInPeriod: daysPricedIn(period),
    lines: [...changed(before, after, 'OLD'), ...changed(after, before, 'NEW')],
  };
}

export function totalOf(proration: Proration | undefined): Pence {
  return sum(proration?.lines.map(({ amount }) => amount) ?? []);
}
