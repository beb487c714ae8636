import { contactOf } from '#domain/purchase/policyholder.ts';
import type { Caller } from '#server/identity/auth/access.ts';
import { hasAccountConflict } from '#server/identity/users/account-conflict.ts';
import { accountsOf } from '#server/money/accounts/queries.ts';
import { outstandingOn } from '#server/money/payments/payments.ts';
import type { Database } from '#server/platform/db/database.ts';
import { ApiProblem } from '#server/platform/http/problem.ts';
import type { OpenProposal } from '#server/quotes/proposals/open-proposal.ts';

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
