import { identityOf } from '#domain/purchase/policyholder.ts';
import type { CheckEvidence, CheckOutcome } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import { ApiProblem, invalidField, recordAudit, type Services } from '#server/platform/index.ts';
import {
  checkPending,
  checkSubject,
  currentCheck,
  followVerdicts,
  isClear,
  sentFiles,
  undecidedChecks,
  openProposal,
  startCheckOnce,
  updateProposalRow,
  withProposal,
  type CheckKind,
  type OpenProposal,
  type StoredCheck,
} from '#server/quotes/index.ts';
import { requireSteps, resultsOf } from './steps.ts';

async function askProvider(
  services: Services,
  proposal: OpenProposal,
  kind: CheckKind,
): Promise<StoredCheck> {
  const { row, product } = proposal;
  const begun = currentCheck(proposal, kind);
  const check = begun
    ? await services.providers.identity.readCheck(begun.checkId)
    : await startCheckOnce(
        services,
        row.proposalCode,
        identityOf(product, row.state),
        product.definition.settings.checks[kind],
      );
  return { ...check, subject: checkSubject(proposal, kind) };
}

function reviewOf(check: StoredCheck): CheckOutcome['review'] {
  if (check.isRejected) return 'rejected';
  return check.evidence && !isClear(check) ? 'evidenceSent' : undefined;
}

/** A verdict stands until the details change, so asking again neither costs nor improves anything. */
export async function runCheck(
  services: Services,
  caller: Caller,
  proposalCode: string,
  kind: CheckKind,
): Promise<CheckOutcome> {
  const proposal = await openProposal(services, caller, proposalCode);
  await requireSteps(services.db, proposal, caller, ['price']);
  const known = currentCheck(proposal, kind);
  const check = known?.status === 'COMPLETE' ? known : await askProvider(services, proposal, kind);
  if (check !== known) {
    await withProposal(services, caller, proposalCode, async ({ row }, tx) => {
      const stored = row.checks[kind];
      // Staff may have decided it while the provider was being asked.
      if (stored?.checkId === check.checkId && stored.status === 'COMPLETE') return;
      const checked = await updateProposalRow(tx, row, {
        checks: { ...row.checks, [kind]: check },
      });
      await followVerdicts(services, tx, checked, caller.now);
      const after = { kind, status: check.status, ...resultsOf(check) };
      await recordAudit(tx, caller, { action: 'checkRun', subjectId: proposalCode, after });
    });
  }
  if (check.status !== 'COMPLETE') throw checkPending();
  return { isClear: isClear(check), checks: check.reports, review: reviewOf(check) };
}

export function sendEvidence(
  services: Services,
  caller: Caller,
  proposalCode: string,
  { fileIds }: CheckEvidence,
): Promise<void> {
  return withProposal(services, caller, proposalCode, async (proposal, tx) => {
    const { row } = proposal;
    const files = (await sentFiles(tx, proposalCode)).filter(({ fileId }) =>
      fileIds.includes(fileId),
    );
    if (files.length < new Set(fileIds).size)
      throw invalidField(
        'fileIds',
        'unknownFile',
        'Each must be a file that was kept for this quote.',
      );
    const failed = undecidedChecks(proposal).filter(([, { status }]) => status === 'COMPLETE');
    if (failed.length === 0)
      throw new ApiProblem(409, 'evidence-not-needed', 'No check is waiting for evidence.');
    const checks = { ...row.checks };
    for (const [kind, check] of failed) {
      const earlier = check.evidence?.filter(({ fileId }) => !fileIds.includes(fileId)) ?? [];
      checks[kind] = { ...check, evidence: [...earlier, ...files] };
    }
    await updateProposalRow(tx, row, { checks });
    const after = { sent: files.map(({ fileName }) => fileName) };
    await recordAudit(tx, caller, { action: 'filesChanged', subjectId: proposalCode, after });
  });
}
