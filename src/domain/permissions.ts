import { isList, isRecord } from '#foundation/data.ts';
import type { WorkKind } from '#schemas/generated/api.ts';

/** The permissions that routes ask for. A product's conditions may name others. */
export const permissions = {
  impersonate: 'access:impersonate',
  finance: 'access:finance',
  reports: 'access:reports',
  dashboard: 'access:dashboard',
  exportData: 'action:export-data',
  viewReferrals: 'action:view-referrals',
  viewPrices: 'action:view-prices',
  clearChecks: 'action:clear-checks',
  changeEmail: 'action:change-email',
  recordClaims: 'action:record-claims',
  settleClaims: 'action:settle-claims',
  waiveFees: 'action:waive-fees',
  decideReferrals: 'action:decide-referrals',
  reviewDocuments: 'action:review-documents',
  settlePayments: 'action:settle-payments',
  retryJobs: 'action:retry-jobs',
  giveCredit: 'action:give-credit',
  correctClaims: 'action:correct-claims',
  writeNotes: 'action:write-notes',
  eraseData: 'action:erase-data',
} as const;

/** Who sees each kind of work item, and may decide it. */
export const workPermissions: Record<WorkKind, string> = {
  'quote-referred': permissions.decideReferrals,
  'change-referred': permissions.decideReferrals,
  'renewal-referred': permissions.decideReferrals,
  'cover-in-doubt': permissions.decideReferrals,
  'renewal-to-correct': permissions.decideReferrals,
  'check-to-review': permissions.clearChecks,
  'document-to-review': permissions.reviewDocuments,
  'refund-stuck': permissions.settlePayments,
  'refund-forgiven': permissions.settlePayments,
  'payment-stuck': permissions.settlePayments,
  'payment-disputed': permissions.settlePayments,
  'wrong-payer': permissions.settlePayments,
  'mail-refused': permissions.retryJobs,
  'job-stuck': permissions.retryJobs,
  'endpoint-down': permissions.retryJobs,
};

function namedIn(node: unknown): unknown[] {
  if (isList(node)) return node.flatMap(namedIn);
  if (!isRecord(node)) return [];
  const { hasPermissions = [], notHasPermissions = [] } = node;
  return [hasPermissions, notHasPermissions, Object.values(node).flatMap(namedIn)].flat();
}

/** Every permission that means something, to a route or to one of these products. */
export function knownPermissions(products: Iterable<{ definition: object }>): string[] {
  const named = [...products].flatMap(({ definition }) => namedIn(definition));
  const all = [...Object.values(permissions), ...named.filter((name) => typeof name === 'string')];
  return [...new Set(all)].toSorted();
}
