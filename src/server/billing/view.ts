import { outstandingIn } from '#domain/billing/arrears.ts';
import type { CustomerAccount } from '#schemas/generated/api.ts';
import { balanceOf, presentMethod, type AccountRow } from '#server/money/index.ts';
import type { Database, Services, Visit } from '#server/platform/index.ts';
import { standingIn } from '#server/policies/index.ts';
import { daysOf, mayMoveBillingDay } from './days.ts';
import { readBilling } from './state.ts';

export async function presentAccount(
  services: Services,
  db: Database,
  visit: Visit,
  account: AccountRow,
): Promise<CustomerAccount> {
  const { accountId, accountCode, status, arrears, suspendedAt, userId } = account;
  const figures = {
    accountId,
    accountCode,
    accountStatus: status,
    accountBalance: await balanceOf(db, accountId),
    outstandingAmount: outstandingIn(arrears),
  };
  if (!userId) return figures;
  const billing = await readBilling(services, db, visit, account);
  const { payment } = standingIn(billing);
  return {
    ...figures,
    ...daysOf(billing),
    paymentMethodType: billing.method?.type,
    paymentMethod: billing.method && presentMethod(billing.method),
    allowModifyBillingDay: mayMoveBillingDay(billing),
    suspendsAt: payment.suspendsAt,
    suspendedAt: suspendedAt?.toISOString(),
    cancelsAt: payment.cancelsAt,
    standing: payment,
  };
}
