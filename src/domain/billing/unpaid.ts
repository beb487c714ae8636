// Which statements an account's debt belongs to.
import type { StatementLineType, StatementSummary } from '#schemas/generated/api.ts';
import { movesMoney } from '../ledger/postings.ts';
import { sum, type Pence } from '../money.ts';
import { isPending, totalAmount, type Money } from './position.ts';

interface Entry {
  type: StatementLineType;
  amount: Pence;
  statementNumber: number;
  paymentId: string | null;
}

/** Every list is oldest first. */
export interface Bills {
  entries: readonly Entry[];
  statements: readonly (Money['statements'][number] & { statementId: string })[];
  payments: readonly (Money['payments'][number] & { statementId: string | null })[];
}

interface Bill {
  statementId: string;
  unpaid: Pence;
  /** What each payment has put towards it. */
  paidBy: Map<string | null, Pence>;
}

/** Gives what is left over. */
function pay(bills: readonly Bill[], paymentId: string | null, amount: Pence): Pence {
  let left = amount;
  for (const bill of bills) {
    const part = Math.min(left, bill.unpaid);
    bill.unpaid -= part;
    bill.paidBy.set(paymentId, (bill.paidBy.get(paymentId) ?? 0) + part);
    left -= part;
  }
  return left;
}

/** Reopens what a payment had paid. Gives what is left over. */
function takeBack(bills: readonly Bill[], paymentId: string | null, amount: Pence): Pence {
  let left = amount;
  for (const bill of bills.toReversed()) {
    const paid = bill.paidBy.get(paymentId) ?? 0;
    const part = Math.min(left, paid);
    bill.unpaid += part;
    bill.paidBy.set(paymentId, paid - part);
    left -= part;
  }
  return left;
}

/** A payment clears its own statement and then the oldest. Whatever is spare, and any credit, clears the oldest. */
function unpaidBills({ entries, statements, payments }: Bills): Bill[] {
  const charges = entries.filter(({ type }) => !movesMoney(type));
  const charged = statements.map((_, index) =>
    totalAmount(charges.filter(({ statementNumber }) => statementNumber === index + 1)),
  );
  const bills = statements.map(({ statementId }, index): Bill => ({
    statementId,
    unpaid: Math.max(0, charged[index] ?? 0),
    paidBy: new Map(),
  }));
  let spare = -sum(charged.filter((amount) => amount < 0));
  for (const { type, amount, paymentId, statementNumber } of entries) {
    const own = payments.find(({ id }) => id === paymentId)?.statementId;
    const inTurn = [
      ...bills.filter(({ statementId }) => statementId === own),
      ...bills.slice(0, statementNumber),
    ];
    if (type === 'PAYMENT') spare += pay(inTurn, paymentId, -amount);
    else if (type === 'PAYMENT_REVERSAL') spare -= takeBack(bills, paymentId, amount);
    else if (movesMoney(type)) spare -= amount;
  }
  const latest = bills.at(-1);
  if (spare > 0) pay(bills, null, spare);
  else if (latest) latest.unpaid -= spare;
  return bills;
}

export type BillStatus = Pick<StatementSummary, 'status' | 'amountOutstanding' | 'owedFromEarlier'>;

/** One for each statement. What is `outstanding` is the debt that no collection is awaited for. */
export function billStatuses(account: Bills, outstanding: Pence): BillStatus[] {
  const bills = unpaidBills(account);
  const underWay = account.payments.filter((one) => isPending(one) && !one.isRetry);
  let left = outstanding;
  const shares = bills.map(({ statementId, unpaid }, index) => {
    const statement = account.statements[index];
    const awaited = statement?.isAwaited
      ? statement.amountDue
      : totalAmount(underWay.filter((one) => one.statementId === statementId));
    const share = Math.max(0, Math.min(left, unpaid - awaited));
    left -= share;
    return share;
  });
  return bills.map(({ unpaid }, index) => {
    const amountOutstanding = shares[index] ?? 0;
    const owedFromEarlier = sum(bills.slice(0, index).map((bill) => bill.unpaid));
    const unsettled = amountOutstanding > 0 ? 'FAILED' : 'PENDING';
    return { status: unpaid > 0 ? unsettled : 'SETTLED', amountOutstanding, owedFromEarlier };
  });
}
