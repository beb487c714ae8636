import { contentHash } from '#config/hash.ts';
import { identityOf } from '#domain/purchase/policyholder.ts';
import {
  brandOf,
  closeWork,
  findOpenWork,
  found,
  openWork,
  type Database,
  type Services,
} from '#server/platform/index.ts';
import type { OpenProposal } from '../proposals/open-proposal.ts';
import type { CheckKind, ProposalRow, StoredCheck } from '../proposals/tables.ts';

const kinds: readonly CheckKind[] = ['identity', 'verification'];

/** Who is checked, and for what. A check holds only while this stays the same. */
export function checkSubject({ row, product }: OpenProposal, kind: CheckKind): string {
  return contentHash([identityOf(product, row.state), product.definition.settings.checks[kind]]);
}

export function currentCheck(proposal: OpenProposal, kind: CheckKind): StoredCheck | undefined {
  const check = proposal.row.checks[kind];
  return check?.subject === checkSubject(proposal, kind) ? check : undefined;
}

export function isClear(check: StoredCheck | undefined): boolean {
  const reports = check?.status === 'COMPLETE' ? check.reports : [];
  return reports.length > 0 && reports.every(({ result }) => result === 'CLEAR');
}

/** The checks of the details as they stand that are neither clear nor rejected by staff. */
export function undecidedChecks(proposal: OpenProposal): [CheckKind, StoredCheck][] {
  return kinds.flatMap((kind) => {
    const check = currentCheck(proposal, kind);
    return check && !isClear(check) && !check.isRejected ? [[kind, check]] : [];
  });
}

/** Keeps a quote in the work queue for just as long as a failed check stops it. */
export async function followVerdicts(
  services: Services,
  tx: Database,
  row: ProposalRow,
  now: Date,
): Promise<void> {
  const { proposalCode, checks, configHash } = row;
  if (Object.keys(checks).length === 0) return;
  const brand = brandOf(services, row);
  const product = found(await services.archive.find(tx, brand, configHash), 'product');
  const undecided = undecidedChecks({ row, product });
  const key = { kind: 'check-to-review', subjectId: proposalCode } as const;
  if (undecided.length === 0) return closeWork(tx, key, now);
  const hasFailed = undecided.some(([, { status }]) => status === 'COMPLETE');
  if (hasFailed && !(await findOpenWork(tx, key)))
    await openWork(services, tx, { brand, now }, { ...key, proposalCode });
}
