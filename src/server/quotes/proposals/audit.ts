// An admin's changes to answers, recorded in the words that the screens use.
import { differencesBetween } from '#domain/adjustment/differences.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import type { Difference, ProposalUpdate } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import { recordAudit, type Database } from '#server/platform/index.ts';
import type { OpenProposal } from './open-proposal.ts';

export function sidesOf(differences: readonly Difference[]): Record<'before' | 'after', object> {
  const side = (which: 'before' | 'after'): object =>
    Object.fromEntries(differences.map((each) => [`${each.subject}: ${each.label}`, each[which]]));
  return { before: side('before'), after: side('after') };
}

/** `proposal` is as it was, and `state` as it now is. */
export async function auditProposal(
  tx: Database,
  caller: Caller,
  { product, row }: OpenProposal,
  state: ProposalState,
  { plateOverride }: ProposalUpdate,
): Promise<void> {
  if (!caller.admin) return;
  const subjectId = row.sourcePolicyId ?? row.proposalCode;
  if (plateOverride) {
    const after = { ...state.vouchedCar, ...plateOverride };
    await recordAudit(tx, caller, { action: 'plateOverridden', subjectId, after });
  }
  const { before, after } = sidesOf(differencesBetween(product, row.state, state, caller));
  await recordAudit(tx, caller, {
    action: 'quoteChanged',
    subjectId,
    before: { ...before, paymentSchedule: row.state.paymentSchedule },
    after: { ...after, paymentSchedule: state.paymentSchedule },
  });
}
