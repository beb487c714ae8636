// The figures of an account's statements. Positive is owed by the customer.
import type { StatementLine, StatementSummary } from '#schemas/generated/api.ts';
import { sum, type Pence } from '../money.ts';

type Line = Pick<StatementLine, 'group' | 'amount' | 'taxAmount' | 'status'>;

export type Balances = Pick<
  StatementSummary,
  | 'broughtForwardBalance'
  | 'subtotalBalance'
  | 'taxAmount'
  | 'statementBalance'
  | 'carriedForwardBalance'
>;

export function balancesOf(broughtForwardBalance: Pence, lines: readonly Line[]): Balances {
  const charges = lines.filter(({ group }) => group === 'INVOICE');
  const moved = lines.filter(({ group, status }) => group === 'PAYMENT' && status === 'SETTLED');
  const subtotalBalance = sum(charges.map(({ amount }) => amount));
  const statementBalance = broughtForwardBalance + subtotalBalance;
  return {
    broughtForwardBalance,
    subtotalBalance,
    taxAmount: sum(charges.map(({ taxAmount }) => taxAmount)),
    statementBalance,
    carriedForwardBalance: statementBalance + sum(moved.map(({ amount }) => amount)),
  };
}

export type Standing = Pick<StatementSummary, 'status' | 'amountOutstanding'>;

/**
 * Payments clear the oldest charges, so what is still `owed` belongs to the newest statements, and
 * what is `outstanding` is the oldest part of that. `later` is what the statements since have charged.
 */
export function standingOf(
  charged: Pence,
  later: Pence,
  { owed, outstanding }: { owed: Pence; outstanding: Pence },
): Standing {
  const shareOf = (total: Pence): Pence => Math.max(0, Math.min(charged, total - later));
  const unpaid = shareOf(owed);
  const amountOutstanding = unpaid - shareOf(owed - outstanding);
  if (amountOutstanding > 0) return { status: 'FAILED', amountOutstanding };
  return { status: unpaid > 0 ? 'PENDING' : 'SETTLED', amountOutstanding };
}
