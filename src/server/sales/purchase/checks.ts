import { identityOf } from '#domain/purchase/policyholder.ts';
import type { CheckOutcome } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import { recordAudit, type Services } from '#server/platform/index.ts';
import {
  checkPending,
  openProposal,
  startCheckOnce,
  updateProposalRow,
  withProposal,
  type CheckKind,
  type OpenProposal,
  type StoredCheck,
} from '#server/quotes/index.ts';
import { checkSubject, currentCheck, isClear, requireSteps, resultsOf } from './steps.ts';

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
      await updateProposalRow(tx, row, { checks: { ...row.checks, [kind]: check } });
      const after = { kind, status: check.status, ...resultsOf(check) };
      await recordAudit(tx, caller, { action: 'checkRun', subjectId: proposalCode, after });
    });
  }
  if (check.status === 'COMPLETE') return { isClear: isClear(check), checks: check.reports };
  throw checkPending();
}
