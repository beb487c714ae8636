// Paying monthly with a deposit or a charge. The deposit pays for the first month and for a part of
// each later one. The charge is a share of what each later month leaves to pay.
import type { Instalments, PremiumLine } from '#schemas/generated/api.ts';
import type { Tariff } from '#schemas/generated/config.ts';
import { percentOf, roundHalfUp, sum, type Pence } from '../money.ts';
import { aprOf } from './apr.ts';

type MonthlyTerms = NonNullable<Tariff['monthly']>;

/** The premium of each month of a term. A discount comes off the first few. */
export function monthlyPrices(lines: readonly PremiumLine[], months: number): Pence[] {
  return Array.from({ length: months }, (_, month) =>
    sum(lines.filter(({ payments = months }) => month < payments).map((one) => one.totalPremium)),
  );
}

/** What the deposit pays ahead towards each month. It takes the odd pence, so that payments are equal. */
export function prepaidBy({ depositPercent = 0 }: MonthlyTerms, prices: readonly Pence[]): Pence[] {
  const [first = 0, ...later] = prices;
  const ahead = percentOf(sum(prices), depositPercent) - first;
  const shareOf = (price: Pence): Pence =>
    ahead > 0 ? roundHalfUp(BigInt(price) * BigInt(ahead), BigInt(sum(later))) : 0;
  return [0, ...later.map(shareOf)];
}

/** The charge for a month after the first. Nothing that the deposit has paid for is credit. */
export function chargeOn({ chargePercent = 0 }: MonthlyTerms, price: Pence, prepaid = 0): Pence {
  return percentOf(Math.max(0, price - prepaid), chargePercent);
}

export interface MonthlyPlan {
  terms: MonthlyTerms;
  prices: readonly Pence[];
  prepaid: readonly Pence[];
  /** The price in one payment, where that is offered. Rounding can make it differ from the months' sum. */
  paidAtOnce?: Pence;
}

/** Nothing when the months are simply paid for as they come. */
export function instalmentsOf(plan: MonthlyPlan): Instalments | undefined {
  const { terms, prices, prepaid, paidAtOnce } = plan;
  const [first = 0, ...later] = prices;
  const deposit = first + sum(prepaid);
  const payments = later.map((price, index) => {
    const paid = prepaid[index + 1] ?? 0;
    return Math.max(0, price - paid) + chargeOn(terms, price, paid);
  });
  const totalPayable = deposit + sum(payments);
  const isFree = totalPayable === sum(prices);
  if (isFree && deposit === first) return undefined;
  const cashPrice = isFree ? totalPayable : Math.min(paidAtOnce ?? sum(prices), totalPayable);
  const [credit, charge] = [cashPrice - deposit, totalPayable - cashPrice];
  const repayments = payments.map((amount, index) => ({ amount, years: (index + 1) / 12 }));
  const hasRate = credit > 0 && charge > 0;
  return {
    payments,
    cashPrice,
    deposit,
    credit,
    charge,
    totalPayable,
    interestPercent: hasRate
      ? roundHalfUp(BigInt(charge * 12_000), BigInt(credit * payments.length)) / 10
      : 0,
    apr: hasRate ? aprOf(credit, repayments) : 0,
  };
}
