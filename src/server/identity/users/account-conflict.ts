import { textFor } from '#domain/proposal/state/disclosure.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { OpenProposal } from '#server/quotes/proposals/open-proposal.ts';
import type { Caller } from '../auth/access.ts';
import { findUserByEmail } from './users.ts';

/** True when an anonymous caller's proposal gives a customer's address, so they must sign in. */
export async function hasAccountConflict(
  db: Database,
  caller: Caller,
  { row, product }: OpenProposal,
): Promise<boolean> {
  const email = textFor(row.state.disclosure, product.definition.settings.roles.email);
  if (caller.user || !email) return false;
  // A user is only ever made by signing in or by buying a policy.
  return (await findUserByEmail(db, caller.brand.id, email)) !== undefined;
}
