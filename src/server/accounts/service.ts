import type { CustomerAccount } from '#schemas/generated/api.ts';
import type { Caller } from '../auth/access.ts';
import type { Database } from '../db/database.ts';
import { findMethod } from '../payments/methods.ts';
import { outstandingOn } from '../payments/payments.ts';
import { withProposal } from '../proposals/open-proposal.ts';
import { confirmBuyer } from '../purchase/buyer.ts';
import { requireSteps } from '../purchase/steps.ts';
import type { Services } from '../services.ts';
import { balanceOf } from './ledger.ts';
import { accountFor, insertAccount } from './queries.ts';
import type { AccountRow } from './tables.ts';

export async function presentAccount(db: Database, account: AccountRow): Promise<CustomerAccount> {
  const { accountId, accountCode, status, paymentMethodId } = account;
  return {
    accountId,
    accountCode,
    accountStatus: status,
    paymentMethodType: (await findMethod(db, paymentMethodId))?.type,
    accountBalance: await balanceOf(db, accountId),
    outstandingAmount: await outstandingOn(db, accountId),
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
    return presentAccount(tx, account);
  });
}
