import { outstandingIn } from '#domain/billing/arrears.ts';
import type { CustomerAccount } from '#schemas/generated/api.ts';
import { readBooks } from '#server/billing/books.ts';
import { daysOf, mayMoveBillingDay } from '#server/billing/days.ts';
import type { Caller } from '#server/identity/auth/access.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import type { Services } from '#server/platform/services.ts';
import { standingIn } from '#server/policies/standing.ts';
import { withProposal } from '#server/quotes/proposals/open-proposal.ts';
import { confirmBuyer } from '#server/sales/purchase/buyer.ts';
import { requireSteps } from '#server/sales/purchase/steps.ts';
import { presentMethod } from '../payments/methods.ts';
import { balanceOf } from './ledger.ts';
import { accountFor, insertAccount } from './queries.ts';
import type { AccountRow } from './tables.ts';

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
  const books = await readBooks(services, db, visit, account);
  const { payment } = standingIn(books);
  return {
    ...figures,
    ...daysOf(books),
    paymentMethodType: books.method?.type,
    paymentMethod: books.method && presentMethod(books.method),
    allowModifyBillingDay: mayMoveBillingDay(books),
    suspendsAt: payment.suspendsAt,
    suspendedAt: suspendedAt?.toISOString(),
    cancelsAt: payment.cancelsAt,
    standing: payment,
  };
}

/** Opens the account that the policy will be billed to. Asking again gives the same one. */
export function openAccount(
  services: Services,
  caller: Caller,
  proposalCode: string,
): Promise<CustomerAccount> {
  return withProposal(services, caller, proposalCode, async (proposal, tx) => {
    await requireSteps(tx, proposal, caller, ['price', 'identity', 'verification']);
    await confirmBuyer(tx, proposal, caller);
    const account =
      (await accountFor(tx, proposalCode)) ?? (await insertAccount(tx, proposal, caller.now));
    return presentAccount(services, tx, caller, account);
  });
}
