import { ratioOf } from '#foundation/ratio.ts';
import { addMonths, type LocalDate } from '#foundation/calendar.ts';
import type { PaymentSchedule, PremiumLine } from '#schemas/generated/api.ts';
import type { PromotionSettings } from '#schemas/generated/config.ts';
import { roundHalfUp, type Pence } from '../money.ts';
import { paymentsInTerm, termEnd } from '../term.ts';

export interface DiscountedSchedule {
  /** One payment of the main line. */
  price: Pence;
  payments: number;
  start: LocalDate;
  term: string;
}

export interface Discount {
  /** Taken off each payment whose period starts before `end`. */
  amount: Pence;
  end: LocalDate;
  /** How many payments that is. */
  payments: number;
}

/** A promotion is stated in months, so a payment for the whole term gets all of its months at once. */
export function discountOn(
  promotion: PromotionSettings,
  { price, payments, start, term }: DiscountedSchedule,
): Discount {
  const monthsInTerm = paymentsInTerm('MONTHLY', term);
  const months = Math.min(promotion.payments, monthsInTerm);
  const isMonthly = payments > 1;
  const [discounted, paidFor] = isMonthly ? [1, 1] : [months, monthsInTerm];
  const { numerator, denominator } = ratioOf(promotion.percent ?? 0);
  const amount =
    promotion.amount === undefined
      ? roundHalfUp(BigInt(price * discounted) * numerator, BigInt(100 * paidFor) * denominator)
      : promotion.amount * discounted;
  const most = roundHalfUp(BigInt(price * discounted), BigInt(paidFor));
  return {
    amount: Math.min(amount, most),
    payments: isMonthly ? months : 1,
    end: isMonthly && months < monthsInTerm ? addMonths(start, months) : termEnd(start, term),
  };
}

export function discountIn({ premiumBreakdown }: PaymentSchedule): PremiumLine | undefined {
  return premiumBreakdown.find(({ coverType }) => coverType === 'DISCOUNT');
}
