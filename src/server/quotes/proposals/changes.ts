// Who may change a proposal, what is recorded of it, and how it is refused. Policies share some.
import { voiceOf, type Product } from '#domain/product.ts';
import { describeRefusal, type Refusal } from '#domain/proposal/changes/refusals.ts';
import type { AnswerRecord, ProposalState } from '#domain/proposal/state/proposal.ts';
import { contactOf } from '#domain/purchase/policyholder.ts';
import { autoRenewalOptions } from '#domain/renewal/review.ts';
import type { AutoRenewalChoice } from '#schemas/generated/api.ts';
import { actorOf, findUser, type Caller } from '#server/identity/index.ts';
import { ApiProblem, type Database } from '#server/platform/index.ts';
import type { ProposalRow } from './tables.ts';

/** Before its name, where a partner gave an answer. */
export const partnerAuthor = 'partner:';

export function answerRecord(caller: Caller, product: Product): AnswerRecord {
  const { now, language } = caller;
  return { by: actorOf(caller), at: now.toISOString(), language, configHash: product.hash };
}

export function refuseChanges(
  product: Product,
  refusals: readonly Refusal[],
  caller: Caller,
): never {
  const voice = voiceOf(product, caller.translate, caller.language);
  const errors = refusals.map((refusal) => describeRefusal(refusal, voice));
  if (errors.some(({ code }) => code === 'changedElsewhere')) {
    throw new ApiProblem(409, 'changed-elsewhere', errors);
  }
  throw errors.some(({ code }) => code === 'forbidden' || code === 'readOnly')
    ? new ApiProblem(403, 'forbidden-change', errors)
    : new ApiProblem(422, 'invalid-change', errors);
}

/** What to store on a proposal or a policy, if the product offers that choice. */
export function readRenewalChoice(
  product: Product,
  { enabled, reason }: AutoRenewalChoice,
): { autoRenewalEnabled: boolean; optOutReason: string | null } {
  if (!autoRenewalOptions(product).includes(enabled)) {
    const detail = `Auto-renewal cannot be turned ${enabled ? 'on' : 'off'} on this product.`;
    throw new ApiProblem(403, 'forbidden-change', detail);
  }
  return { autoRenewalEnabled: enabled, optOutReason: (!enabled && reason) || null };
}

/** A reference, a birth date and a postcode open a quote. They do not take it from its account. */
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
