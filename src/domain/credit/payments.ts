// What a customer is asked to pay, read from a quote. The browser runs this too.
import type { FeeLine, Instalments, PaymentSchedule } from '#schemas/generated/api.ts';
import { sum, type Pence } from '../money.ts';

type Fees = readonly Pick<FeeLine, 'amount' | 'waived'>[];

export function feesToPay(fees: Fees = []): Pence {
  return sum(fees.filter(({ waived }) => !waived).map(({ amount }) => amount));
}

/** The deposit, or else one payment of the premium, and the fees that go with it. */
export function firstPayment({ instalments, totals }: PaymentSchedule, fees?: Fees): Pence {
  return (instalments?.deposit ?? totals.discountedAmount) + feesToPay(fees);
}

/** The payment by which a price is known: after any deposit, and while any discount lasts. */
export function regularPayment({ instalments, totals }: PaymentSchedule): Pence {
  return instalments?.payments[0] ?? totals.discountedAmount;
}

/** The same once a discount has ended. */
export function fullPayment({ instalments, totals }: PaymentSchedule): Pence {
  return instalments?.payments.at(-1) ?? totals.totalPremium;
}

/** The payments as runs of one amount, such as 2 of £70 and then 9 of £80. */
export function runsOf({ payments }: Instalments): { count: number; amount: Pence }[] {
  const starts = [...payments.keys()].filter((at) => payments[at] !== payments[at - 1]);
  return starts.map((start, run) => ({
    count: (starts[run + 1] ?? payments.length) - start,
    amount: payments[start] ?? 0,
  }));
}
