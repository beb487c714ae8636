import { movesMoney } from '../ledger/postings.ts';
import type { Pence } from '../money.ts';
import { isPending, totalAmount, type Money } from './position.ts';

interface Dated {
  createdAt: Date;
}

export interface Takings extends Pick<Money, 'entries' | 'refunds'> {
  statements: readonly Dated[];
  payments: readonly (Dated & { amount: Pence })[];
}

/**
 * Money held beyond the most that was ever asked for, as when one debt is paid twice. A credit for
 * cover that was paid for and then reduced is not part of it: that goes to the next statement.
 */
export function overpaidIn({ entries, statements, payments, refunds }: Takings): Pence {
  const [first] = statements;
  if (!first) return 0;
  const held =
    -totalAmount(entries.filter(({ type }) => movesMoney(type))) -
    totalAmount(refunds.filter(isPending));
  const atCheckout = totalAmount(payments.filter(({ createdAt }) => createdAt <= first.createdAt));
  const billed = statements.map((_, index) =>
    totalAmount(entries.filter((one) => !movesMoney(one.type) && one.statementNumber <= index + 1)),
  );
  return Math.max(0, held - Math.max(atCheckout, ...billed));
}
