import type { LocalDate } from '#foundation/calendar.ts';
import { dateAt } from '#foundation/zone.ts';
import type { PaymentSchedule, Proration } from '#schemas/generated/api.ts';
import { periodsOf, type BillingDayMove } from '../billing/periods.ts';
import { prepaidFor } from '../credit/deposit.ts';
import { chargeOn } from '../credit/instalments.ts';
import { sum } from '../money.ts';
import type { Product } from '../product.ts';
import { tariffOf } from '../rating/edition.ts';
import { paymentSchedules } from '../rating/premium.ts';
import { startDateOf, type ProposalState } from '../proposal/state/proposal.ts';
import { termEnd } from '../term.ts';
import { prorateChange, type Line, type Period } from './proration.ts';

export function scheduleOf(
  { definition }: Product,
  state: ProposalState,
): PaymentSchedule | undefined {
  return paymentSchedules(definition, state).find(({ active }) => active);
}

/** It is a line of each period after the first, so it follows changes and stops with the cover. */
function creditCharge(
  product: Product,
  state: ProposalState,
  period: Period,
  premium: readonly Line[],
): Line[] {
  const totalPremium = chargeOn(
    tariffOf(product.definition, state).monthly ?? {},
    sum(premium.map((line) => line.totalPremium)),
    prepaidFor(state.prepaid ?? [], startDateOf(product, state) ?? period.start, period),
  );
  if (totalPremium === 0) return [];
  return [{ coverType: 'CREDIT_CHARGE', coverGroup: 'credit charge', totalPremium, taxPercent: 0 }];
}

export interface PeriodChange {
  /** With none before, cover begins. With none after, it ends. */
  before?: ProposalState;
  after?: ProposalState;
  period: Period;
  from: LocalDate;
  isFirst: boolean;
}

export function changeWithin(
  product: Product,
  { before, after, period, from, isFirst }: PeriodChange,
): Proration {
  const { definition } = product;
  const { timeZone } = definition.formats;
  const linesOf = (state: ProposalState | undefined): Line[] => {
    if (!state) return [];
    // A new start date may fall under another rate of tax, so each side keeps its own.
    const { taxPercent } = tariffOf(definition, state);
    // A discount counts for each period that starts before it ends, and so always for the first.
    const premium = (scheduleOf(product, state)?.premiumBreakdown ?? [])
      .filter(({ endAt }) => isFirst || !endAt || period.start < dateAt(new Date(endAt), timeZone))
      .map((line) => ({ ...line, taxPercent }));
    return isFirst ? premium : [...premium, ...creditCharge(product, state, period, premium)];
  };
  return prorateChange({ before: linesOf(before), after: linesOf(after), period, from });
}

/** What it costs to go from one version to the next on a day. With no next one, cover ends. */
export function priceChange(
  product: Product,
  before: ProposalState,
  after: ProposalState | undefined,
  from: LocalDate,
  moves: readonly BillingDayMove[],
): Proration {
  const start = startDateOf(product, after ?? before) ?? from;
  const term = { start, end: termEnd(start, product.definition.settings.policyTerm) };
  const periods = periodsOf(term, scheduleOf(product, before)?.payments ?? 1, moves);
  const period = periods.find(({ end }) => from < end) ?? term;
  return changeWithin(product, { before, after, period, from, isFirst: period.start === start });
}
