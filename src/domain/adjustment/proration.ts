// Proration is by whole days, on plain dates, so that a clock change has no say in it.
import {
  addMonths,
  daysBetween,
  monthsBetween,
  type LocalDate,
} from '#renderer/engine/calendar.ts';
import type { PremiumLine, ProratedLine, Proration } from '#schemas/generated/api.ts';
import { roundHalfUp, sum, taxWithin, type Pence } from '../money.ts';

export interface Period {
  start: LocalDate;
  /** The first day after it. */
  end: LocalDate;
}

/** The period that a day is in. Months are counted from the term's start, so a short one moves nothing. */
export function periodOn(day: LocalDate, term: Period, payments: number): Period {
  if (payments === 1) return term;
  const whole = monthsBetween(term.start, day);
  const months = addMonths(term.start, whole + 1) <= day ? whole + 1 : whole;
  return { start: addMonths(term.start, months), end: addMonths(term.start, months + 1) };
}

/** What a period's price comes to from `from` to its end. The first day counts. */
export function prorate(price: Pence, period: Period, from: LocalDate): Pence {
  return roundHalfUp(
    BigInt(price * daysBetween(from, period.end)),
    BigInt(daysBetween(period.start, period.end)),
  );
}

type Line = Pick<PremiumLine, 'coverType' | 'coverGroup' | 'totalPremium'>;

export interface PriceChange {
  before: readonly Line[];
  after: readonly Line[];
  period: Period;
  from: LocalDate;
  taxPercent: number;
}

/** Credits each old line and charges each new one. Prorating their difference would give other pence. */
export function prorateChange({ before, after, period, from, taxPercent }: PriceChange): Proration {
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
              other.coverGroup === line.coverGroup && other.totalPremium === line.totalPremium,
          ),
      )
      .map(({ coverType, coverGroup, totalPremium: price }) => {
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
    daysInPeriod: daysBetween(period.start, period.end),
    lines: [...changed(before, after, 'OLD'), ...changed(after, before, 'NEW')],
  };
}

export function totalOf(proration: Proration | undefined): Pence {
  return sum(proration?.lines.map(({ amount }) => amount) ?? []);
}
