// What an adjustment does to a policy's versions, and what that costs.
import { correctionsOver, type Stretch } from '#domain/adjustment/corrections.ts';
import { priceChange } from '#domain/adjustment/price-change.ts';
import { totalOf } from '#domain/adjustment/proration.ts';
import { totalAmount } from '#domain/billing/position.ts';
import { feesToPay } from '#domain/credit/payments.ts';
import type { Pence } from '#domain/money.ts';
import type { Termination } from '#domain/policy/cancellation.ts';
import { isLocalDate, type LocalDate } from '#foundation/calendar.ts';
import { dateAt, startOfDay } from '#foundation/zone.ts';
import type { Proration } from '#schemas/generated/api.ts';
import { findAccount, paidTowards } from '#server/money/index.ts';
import type { Database } from '#server/platform/index.ts';
import { versionsFrom, type OpenPolicy } from '#server/policies/index.ts';
import type { AdjustmentRow } from './tables.ts';

type Cost = Pick<AdjustmentRow, 'proration' | 'corrections' | 'amountDue'>;

export type Effect = Cost &
  Pick<
    AdjustmentRow,
    'fromVersion' | 'state' | 'laterVersions' | 'outcome' | 'effectiveAt' | 'ending'
  > &
  Partial<Pick<AdjustmentRow, 'effectiveOn'>>;

export const free: Cost = { proration: null, corrections: null, amountDue: 0 };

/** What it comes to without its fees. */
export const premiumOf = ({ amountDue, fees }: AdjustmentRow): Pence => amountDue - feesToPay(fees);

export const zoneOf = ({ product }: OpenPolicy): string => product.definition.formats.timeZone;

/** Within one version and one period it is a proration, line by line. */
export async function costOfChange(
  db: Database,
  { policy, product }: OpenPolicy,
  stretches: [Stretch, ...Stretch[]],
  today: LocalDate,
): Promise<Cost> {
  const { billingDayMoves } = await findAccount(db, policy.accountId);
  const prorateFrom = ({ before, after }: Stretch, day: LocalDate): Proration =>
    priceChange(product, before, after, day, billingDayMoves);
  const [first, second] = stretches;
  const proration = prorateFrom(first, first.from);
  const { periodEnd } = proration;
  if (today < periodEnd && (second?.from ?? periodEnd) >= periodEnd)
    return { ...free, proration, amountDue: totalOf(proration) };
  const corrections = correctionsOver(stretches, today, prorateFrom);
  return { ...free, corrections, amountDue: totalAmount(corrections) };
}

/** Cover that never ran is refunded whole. Otherwise the rest of the period is credited. */
export async function endingEffect(
  db: Database,
  open: OpenPolicy,
  { terminatedAt, ending }: Termination,
): Promise<Omit<Effect, 'outcome'>> {
  const [{ number, state }, ...later] = await versionsFrom(db, open.policy, terminatedAt);
  const ended = {
    fromVersion: number,
    state,
    laterVersions: [],
    effectiveAt: terminatedAt,
    ending,
  };
  if (ending !== 'CANCELLED')
    return { ...ended, ...free, amountDue: 0 - (await paidTowards(db, open.policy)) };
  const from = dateAt(terminatedAt, zoneOf(open));
  const dropped = later.map((each) => ({
    from: dateAt(each.effectiveAt, zoneOf(open)),
    before: each.state,
  }));
  const cost = await costOfChange(db, open, [{ from, before: state }, ...dropped], from);
  // Ending as a period begins means that the period is never billed, so there is nothing to credit.
  const { proration } = await costOfChange(db, open, [{ from, before: state }], from);
  if (proration && Number(terminatedAt) === Number(startOfDay(proration.periodStart, zoneOf(open))))
    return { ...ended, ...free, proration: { ...proration, lines: [] } };
  return { ...ended, ...cost };
}

/** From an ISO date, or a date-time with its offset. */
export function readDay(text: string, timeZone: string): LocalDate | undefined {
  if (isLocalDate(text)) return text;
  const instant = new Date(text);
  const isInstant =
    isLocalDate(text.slice(0, 10)) &&
    /(Z|[+-]\d\d:\d\d)$/.test(text) &&
    !Number.isNaN(Number(instant));
  const day = isInstant ? dateAt(instant, timeZone) : '';
  // An offset can carry it out of the years that have four digits.
  return isLocalDate(day) ? day : undefined;
}
