// A reference, a birth date and a postcode open a quote. They do not take it from its account.
import type { Product } from '#domain/product.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { contactOf } from '#domain/purchase/policyholder.ts';
import { findUser, type Caller } from '#server/identity/index.ts';
import { ApiProblem, type Database } from '#server/platform/index.ts';
import type { ProposalRow } from './tables.ts';

export async function requireOwner(db: Database, caller: Caller, row: ProposalRow): Promise<void> {
  if (row.ownerId === caller.ownerId || !(await findUser(db, row.brand, row.ownerId))) return;
  const detail = 'This quote is in an account. Its owner must sign in to do this.';
  throw new ApiProblem(403, 'owner-required', detail);
}

/** The address decides whose policy the quote becomes. */
export async function requireOwnerToReaddress(
  db: Database,
  caller: Caller,
  { row, product }: { row: ProposalRow; product: Product },
  state: ProposalState,
): Promise<void> {
  if (contactOf(product, state).email === contactOf(product, row.state).email) return;
  await requireOwner(db, caller, row);
}
