import { contactOf } from '#domain/purchase/policyholder.ts';
import { accountsOf } from '../accounts/queries.ts';
import type { Caller } from '../auth/access.ts';
import type { Database } from '../db/database.ts';
import { ApiProblem } from '../http/problem.ts';
import { outstandingOn } from '../payments/payments.ts';
import type { OpenProposal } from '../proposals/open-proposal.ts';
import { hasAccountConflict } from '../users/account-conflict.ts';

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
