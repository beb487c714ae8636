// Where an account's money stands. It is always worked out afresh, so the order of events has no say.
import type { StatementLineType } from '#schemas/generated/api.ts';
import { movesMoney } from '../ledger/postings.ts';
import { sum, type Pence } from '../money.ts';

interface Movement {
  amount: Pence;
  status: 'PENDING' | 'SETTLED' | 'FAILED';
}

export interface Money {
  entries: readonly { type: StatementLineType; amount: Pence; statementNumber: number }[];
  statements: readonly { amountDue: Pence; isAwaited: boolean }[];
  payments: readonly (Movement & { id: string; isRetry: boolean; disputed: Pence })[];
  refunds: readonly (Movement & { paymentId: string | null; isWithdrawn: boolean })[];
}

export interface Position {
  /** What statements have charged, less what has been paid and not refunded. Negative is credit. */
  owed: Pence;
  /** The part of that which no payment is on its way for. A retry does not count until it settles. */
  uncollected: Pence;
  /** The part of that which is not waiting for its day either. */
  overdue: Pence;
}

export function totalAmount(items: readonly { amount: Pence }[]): Pence {
  return sum(items.map(({ amount }) => amount));
}

export const isPending = ({ status }: Movement): boolean => status === 'PENDING';

/** What a payment has brought in, before any refund. */
export function heldOf({ status, amount, disputed }: Movement & { disputed: Pence }): Pence {
  return status === 'SETTLED' ? amount - disputed : 0;
}

export function positionOf({ entries, statements, payments, refunds }: Money): Position {
  const counted = entries.filter(
    ({ type, statementNumber }) => movesMoney(type) || statementNumber <= statements.length,
  );
  const owed = totalAmount(counted) + totalAmount(refunds.filter(isPending));
  const uncollected = owed - totalAmount(payments.filter((one) => isPending(one) && !one.isRetry));
  const awaited = statements.filter(({ isAwaited }) => isAwaited);
  return { owed, uncollected, overdue: uncollected - sum(awaited.map((one) => one.amountDue)) };
}

/** Which payments a credit goes back to, newest first. One that a refund has failed on is not tried again. */
export function refundsFor<Payment extends Money['payments'][number]>(
  credit: Pence,
  payments: readonly Payment[],
  refunds: Money['refunds'],
): { payment: Payment; amount: Pence }[] {
  let left = credit;
  return payments.toReversed().flatMap((payment) => {
    const earlier = refunds.filter((one) => one.paymentId === payment.id && !one.isWithdrawn);
    if (earlier.some(({ status }) => status === 'FAILED')) return [];
    const amount = Math.min(left, heldOf(payment) - totalAmount(earlier));
    if (amount <= 0) return [];
    left -= amount;
    return [{ payment, amount }];
  });
}
