import { contactOf } from '#domain/purchase/policyholder.ts';
import type { CustomerAccount } from '#schemas/generated/api.ts';
import { presentAccount } from '#server/billing/index.ts';
import { findUserByEmail, type Caller } from '#server/identity/index.ts';
import { accountFor, accountsOf, insertAccount, outstandingOn } from '#server/money/index.ts';
import { ApiProblem, recordAudit, type Database, type Services } from '#server/platform/index.ts';
import { withProposal, type OpenProposal } from '#server/quotes/index.ts';
import { requireSteps } from './steps.ts';

/** The e-mail address that the policy will belong to, once it is known that its holder may buy. */
export async function confirmBuyer(
  db: Database,
  { row, product }: OpenProposal,
  caller: Caller,
): Promise<string> {
  const { user } = caller;
  if (user) {
    for (const { accountId } of await accountsOf(db, user.id)) {
      if ((await outstandingOn(db, accountId)) === 0) continue;
      throw new ApiProblem(
        402,
        'outstanding-balance',
        'Another policy has a balance to pay first.',
      );
    }
    return user.email;
  }
  const { email } = contactOf(product, row.state);
  if (!email) throw new ApiProblem(409, 'email-required', 'The proposal has no e-mail address.');
  if (!(await hasAccountConflict(db, caller, { row, product }))) return email;
  throw new ApiProblem(
    409,
    'account-conflict',
    'This e-mail address has an account. Sign in to buy.',
  );
}

/** True when an anonymous caller's proposal gives a customer's address, so they must sign in. */
export async function hasAccountConflict(
  db: Database,
  caller: Caller,
  { row, product }: OpenProposal,
): Promise<boolean> {
  const { email } = contactOf(product, row.state);
  if (caller.user || !email) return false;
  // A user is only ever made by signing in or by buying a policy.
  return (await findUserByEmail(db, caller.brand.id, email)) !== undefined;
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
    const opened = await accountFor(tx, proposalCode);
    const account = opened ?? (await insertAccount(tx, proposal, caller.now));
    const after = { accountCode: account.accountCode };
    if (!opened)
      await recordAudit(tx, caller, { action: 'accountOpened', subjectId: proposalCode, after });
    return presentAccount(services, tx, caller, account);
  });
}
