import type { CheckClearance, CheckParams, FailedCheck } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import { ApiProblem, recordAudit, type Services } from '#server/platform/index.ts';
import {
  refuseIfBought,
  updateProposalRow,
  withProposal,
  type CheckKind,
  type OpenProposal,
  type StoredCheck,
} from '#server/quotes/index.ts';
import { currentCheck, isClear, resultsOf } from '#server/sales/index.ts';

const kinds: readonly CheckKind[] = ['identity', 'verification'];

function failedCheck(proposal: OpenProposal, kind: CheckKind): StoredCheck | undefined {
  const check = currentCheck(proposal, kind);
  return check?.status === 'COMPLETE' && !isClear(check) ? check : undefined;
}

export function failedChecks(proposal: OpenProposal): FailedCheck[] {
  return kinds.flatMap((kind) => {
    const failed = failedCheck(proposal, kind)?.reports.filter(({ result }) => result !== 'CLEAR');
    return failed ? [{ kind, reports: failed.map(({ name }) => name) }] : [];
  });
}

/** Like the provider's own verdict, it holds only until the name, birth date or address changes. */
export function clearCheck(
  services: Services,
  caller: Caller,
  { proposalCode, kind }: CheckParams,
  { evidence }: CheckClearance,
): Promise<void> {
  return withProposal(services, caller, proposalCode, async (proposal, tx) => {
    const { row } = proposal;
    refuseIfBought(row);
    const failed = failedCheck(proposal, kind);
    if (!failed) {
      throw new ApiProblem(
        409,
        'nothing-to-clear',
        `The ${kind} check has not failed for these details.`,
      );
    }
    const cleared: StoredCheck = {
      ...failed,
      reports: failed.reports.map(({ name }) => ({ name, result: 'CLEAR' })),
    };
    await updateProposalRow(tx, row, { checks: { ...row.checks, [kind]: cleared } });
    await recordAudit(tx, caller, {
      action: 'checkCleared',
      subjectId: proposalCode,
      before: resultsOf(failed),
      after: { ...resultsOf(cleared), evidence: evidence.trim() },
    });
  });
}
