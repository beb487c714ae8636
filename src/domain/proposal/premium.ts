import type { CoverOption, PaymentSchedule, PremiumLine } from '#schemas/generated/api.ts';
import type { ResolvedProduct } from '#schemas/generated/config.ts';
import { sum } from '../money.ts';
import { mainLine, type LinePrice } from '../rating/price.ts';
import type { SchedulePrice } from '../rating/rate.ts';
import { coverChoice } from './covers.ts';
import type { ProposalState } from './proposal.ts';

function activeSchedule({ rating, paymentSchedule }: ProposalState): SchedulePrice | undefined {
  return rating?.schedules.find(({ type }) => type === paymentSchedule) ?? rating?.schedules[0];
}

function toLine(product: ResolvedProduct, state: ProposalState, price: LinePrice): PremiumLine {
  const { id, totalPremium, taxAmount } = price;
  return {
    coverType: id === mainLine ? 'MAIN' : 'OPTIONAL',
    coverGroup: id,
    active: id === mainLine || coverChoice(product, state, id) === true,
    premium: totalPremium - taxAmount,
    taxAmount,
    totalPremium,
  };
}

/** Each way to pay, with the covers that were chosen. Totals are sums of lines. */
export function paymentSchedules(
  product: ResolvedProduct,
  state: ProposalState,
): PaymentSchedule[] {
  return (state.rating?.schedules ?? []).map((schedule) => {
    const lines = schedule.lines.map((price) => toLine(product, state, price));
    const premiumBreakdown = lines.filter(({ active }) => active);
    const total = (key: 'premium' | 'taxAmount' | 'totalPremium'): number =>
      sum(premiumBreakdown.map((line) => line[key]));
    return {
      type: schedule.type,
      active: schedule === activeSchedule(state),
      payments: schedule.payments,
      premiumBreakdown,
      totals: {
        premium: total('premium'),
        taxAmount: total('taxAmount'),
        totalPremium: total('totalPremium'),
        discountedAmount: total('totalPremium'),
      },
    };
  });
}

export function coverOptions(product: ResolvedProduct, state: ProposalState): CoverOption[] {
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
        insurer: product.settings.insurer.id,
        priceOptions: line ? [line] : [],
      };
    });
}
