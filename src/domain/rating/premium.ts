import { startOfDay } from '#foundation/zone.ts';
import type { CoverOption, PaymentSchedule, PremiumLine } from '#schemas/generated/api.ts';
import type { ResolvedProduct } from '#schemas/generated/config.ts';
import { instalmentsOf, monthlyPrices, prepaidBy } from '../credit/instalments.ts';
import { sum, taxWithin } from '../money.ts';
import { tariffOf } from './edition.ts';
import { mainLine, type LinePrice } from './price.ts';
import type { SchedulePrice } from './rate.ts';
import { discountTable } from '../renewal/no-claims.ts';
import { coverChoice } from '../proposal/state/covers.ts';
import { textFor } from '../proposal/state/disclosure.ts';
import { discountOn } from './discount.ts';
import { promotionFor } from '../proposal/state/promotion.ts';
import type { ProposalState } from '../proposal/state/proposal.ts';

export function activeSchedule({
  rating,
  paymentSchedule,
}: ProposalState): SchedulePrice | undefined {
  return rating?.schedules.find(({ type }) => type === paymentSchedule) ?? rating?.schedules[0];
}

function toLine(product: ResolvedProduct, state: ProposalState, price: LinePrice): PremiumLine {
  const { id, totalPremium, taxAmount } = price;
  return {
    coverType: id === mainLine ? 'MAIN' : 'OPTIONAL',
    coverGroup: id,
    tag: 'main',
    active: id === mainLine || coverChoice(product, state, id) === true,
    premium: totalPremium - taxAmount,
    taxAmount,
    totalPremium,
  };
}

function discountLines(
  product: ResolvedProduct,
  state: ProposalState,
  { lines, payments }: SchedulePrice,
): PremiumLine[] {
  const { settings, formats } = product;
  const { status, promotion } = promotionFor(settings, state.promotion);
  const price = lines.find(({ id }) => id === mainLine)?.totalPremium;
  const start = textFor(state.disclosure, settings.roles.startDate);
  if (status !== 'APPLIED' || !promotion || !price || !start) return [];
  const {
    amount,
    end,
    payments: count,
  } = discountOn(promotion, {
    price,
    payments,
    start,
    term: settings.policyTerm,
  });
  if (amount === 0) return [];
  const taxAmount = taxWithin(-amount, tariffOf(product, state).taxPercent);
  return [
    {
      coverType: 'DISCOUNT',
      coverGroup: promotion.id,
      tag: 'discount',
      active: true,
      premium: -amount - taxAmount,
      taxAmount,
      totalPremium: -amount,
      payments: count,
      endAt: startOfDay(end, formats.timeZone).toISOString(),
    },
  ];
}

/** Totals are sums of lines. */
function premiumSchedules(product: ResolvedProduct, state: ProposalState): PaymentSchedule[] {
  return (state.rating?.schedules ?? []).map((schedule) => {
    const lines = schedule.lines.map((price) => toLine(product, state, price));
    const charges = lines.filter(({ active }) => active);
    const premiumBreakdown = [...charges, ...discountLines(product, state, schedule)];
    const total = (key: 'premium' | 'taxAmount' | 'totalPremium'): number =>
      sum(charges.map((line) => line[key]));
    return {
      type: schedule.type,
      active: schedule === activeSchedule(state),
      payments: schedule.payments,
      premiumBreakdown,
      additionalPremiumBreakdown: charges.filter(({ coverType }) => coverType === 'OPTIONAL'),
      totals: {
        premium: total('premium'),
        taxAmount: total('taxAmount'),
        totalPremium: total('totalPremium'),
        discountedAmount: sum(premiumBreakdown.map((line) => line.totalPremium)),
      },
    };
  });
}

/** Each way to pay, with the covers that were chosen. */
export function paymentSchedules(
  product: ResolvedProduct,
  state: ProposalState,
): PaymentSchedule[] {
  const schedules = premiumSchedules(product, state);
  const { monthly: terms = state.prepaid && {} } = tariffOf(product, state);
  const paidAtOnce = schedules.find(({ payments }) => payments === 1)?.totals.discountedAmount;
  return schedules.map((schedule) => {
    if (!terms || schedule.payments === 1) return schedule;
    const prices = monthlyPrices(schedule.premiumBreakdown, schedule.payments);
    const prepaid = state.prepaid ?? prepaidBy(terms, prices);
    return { ...schedule, instalments: instalmentsOf({ terms, prices, prepaid, paidAtOnce }) };
  });
}

/** Fixes the deposit at today's price, so that no later change asks for another. */
export function withDeposit(product: ResolvedProduct, state: ProposalState): ProposalState {
  const { monthly } = tariffOf(product, state);
  const schedule = premiumSchedules(product, state).find(({ active }) => active);
  if (state.prepaid || !monthly || !schedule || schedule.payments === 1) return state;
  const prices = monthlyPrices(schedule.premiumBreakdown, schedule.payments);
  return { ...state, prepaid: prepaidBy(monthly, prices) };
}

function premiumBySchedule({ rating }: ProposalState, cover: string): Record<string, number> {
  const entries = (rating?.schedules ?? []).flatMap(({ type, lines }) =>
    lines.filter(({ id }) => id === cover).map(({ totalPremium }) => [type, totalPremium]),
  );
  return Object.fromEntries(entries);
}

export function coverOptions(product: ResolvedProduct, state: ProposalState): CoverOption[] {
  const { noClaimsDiscount: discount } = product.settings.renewal;
  const insurer = product.settings.insurer.id;
  return product.underwriting.covers
    .filter(({ optional }) => optional)
    .map(({ id }) => {
      const price = activeSchedule(state)?.lines.find((line) => line.id === id);
      const line = price && toLine(product, state, price);
      return {
        coverGroup: id,
        available: line !== undefined,
        active: line?.active ?? false,
        selected: coverChoice(product, state, id),
        premium: line?.totalPremium,
        premiumBySchedule: line && premiumBySchedule(state, id),
        insurer,
        priceOptions: line ? [{ ...line, insurer }] : [],
        protection:
          line && discount?.protection?.cover === id ? discountTable(discount) : undefined,
      };
    });
}
