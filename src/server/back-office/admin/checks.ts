import { contactOf } from '#domain/purchase/policyholder.ts';
import type { CheckClearance, CheckParams, FailedCheck } from '#schemas/generated/api.ts';
import { queueMail, type Caller } from '#server/identity/index.ts';
import {
  ApiProblem,
  decideWork,
  findOpenWork,
  recordAudit,
  visitAt,
  type Database,
  type Services,
} from '#server/platform/index.ts';
import {
  currentCheck,
  followVerdicts,
  isClear,
  refuseIfBought,
  retrievalUrl,
  undecidedChecks,
  updateProposalRow,
  withProposal,
  type CheckKind,
  type OpenProposal,
  type StoredCheck,
} from '#server/quotes/index.ts';
import { resultsOf } from '#server/sales/index.ts';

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

function cleared({ product }: OpenProposal, kind: CheckKind, check: StoredCheck): StoredCheck {
  const names = product.definition.settings.checks[kind];
  const reports = names.map((name) => ({ name, result: 'CLEAR' as const }));
  return { ...check, status: 'COMPLETE', reports, isRejected: undefined };
}

/** A visitor is written to in the language that they last answered in. */
async function tellCustomer(
  services: Services,
  tx: Database,
  caller: Caller,
  { row, product }: OpenProposal,
  isCleared: boolean,
): Promise<void> {
  const { brand, now, origin, user } = caller;
  const to = user?.email ?? contactOf(product, row.state).email;
  if (!to) return;
  const reference = row.externalReference;
  const link = user
    ? `${origin}/${product.definition.settings.productUrlName}/proposal/${row.proposalCode}`
    : retrievalUrl(caller, reference);
  const records = Object.values(row.state.records).toSorted((a, b) => b.at.localeCompare(a.at));
  const visit = user
    ? caller
    : {
        ...visitAt(
          brand,
          now,
          records.map(({ language }) => language),
        ),
        origin,
      };
  await queueMail(services, tx, visit, {
    to,
    template: 'check-decided',
    data: { isCleared, isChange: false, reference, link },
  });
}

/** Like the provider's own verdict, it holds only until the name, birth date or address changes. */
export async function giveVerdict(
  services: Services,
  tx: Database,
  caller: Caller,
  proposal: OpenProposal,
  decided: readonly [CheckKind, StoredCheck][],
  isCleared: boolean,
): Promise<void> {
  const checks = { ...proposal.row.checks };
  for (const [kind, check] of decided)
    checks[kind] = isCleared
      ? cleared(proposal, kind, check)
      : { ...check, status: 'COMPLETE', isRejected: true };
  const row = await updateProposalRow(tx, proposal.row, { checks });
  await followVerdicts(services, tx, row, caller.now);
  // Nobody is told that they can buy while another check stops them.
  if (!isCleared || failedChecks({ ...proposal, row }).length === 0)
    await tellCustomer(services, tx, caller, proposal, isCleared);
}

/** From the customer's file. It can also overturn a rejection. */
export function clearCheck(
  services: Services,
  caller: Caller,
  { proposalCode, kind }: CheckParams,
  { evidence }: CheckClearance,
): Promise<void> {
  return withProposal(services, caller, proposalCode, async (proposal, tx) => {
    refuseIfBought(proposal.row);
    const failed = failedCheck(proposal, kind);
    if (!failed) {
      throw new ApiProblem(
        409,
        'nothing-to-clear',
        `The ${kind} check has not failed for these details.`,
      );
    }
    const key = { kind: 'check-to-review', subjectId: proposalCode } as const;
    const isLast = undecidedChecks(proposal).every(([other]) => other === kind);
    if (isLast && (await findOpenWork(tx, key)))
      await decideWork(tx, caller, key, { outcome: 'cleared', note: evidence });
    await giveVerdict(services, tx, caller, proposal, [[kind, failed]], true);
    await recordAudit(tx, caller, {
      action: 'checkCleared',
      subjectId: proposalCode,
      before: resultsOf(failed),
      after: { ...resultsOf(cleared(proposal, kind, failed)), evidence: evidence.trim() },
    });
  });
}
