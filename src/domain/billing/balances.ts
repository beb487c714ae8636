// The figures of an account's statements. Positive is owed by the customer.
import type { StatementLine, StatementSummary } from '#schemas/generated/api.ts';
import { sum, type Pence } from '../money.ts';
import { totalAmount } from './position.ts';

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
  const subtotalBalance = totalAmount(charges);
  const statementBalance = broughtForwardBalance + subtotalBalance;
  return {
    broughtForwardBalance,
    subtotalBalance,
    taxAmount: sum(charges.map(({ taxAmount }) => taxAmount)),
    statementBalance,
    carriedForwardBalance: statementBalance + totalAmount(moved),
  };
}
