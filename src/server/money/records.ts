import { eq, sql, type SQL } from 'drizzle-orm';
import { nestedRows } from '#server/platform/index.ts';
import { ledgerOf } from './accounts/ledger.ts';
import { customerAccounts } from './accounts/tables.ts';
import { paymentMethods, payments, refunds } from './payments/tables.ts';

/** Fields for a select: an account's way to pay, its ledger and its money, oldest first. */
export function moneyOf(accountId: SQL) {
  const methodId = sql`(select ${customerAccounts.paymentMethodId} from ${customerAccounts}
    where ${eq(customerAccounts.accountId, accountId)})`;
  return {
    methods: nestedRows(paymentMethods, eq(paymentMethods.id, methodId)),
    ledger: ledgerOf(accountId),
    payments: nestedRows(
      payments,
      eq(payments.accountId, accountId),
      payments.createdAt,
      payments.id,
    ),
    refunds: nestedRows(refunds, eq(refunds.accountId, accountId)),
  };
}
