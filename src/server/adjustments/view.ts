import { differencesBetween } from '#domain/adjustment/differences.ts';
import { scheduleOf } from '#domain/adjustment/price-change.ts';
import type { Adjustment } from '#schemas/generated/api.ts';
import { balanceOf } from '../accounts/ledger.ts';
import type { Caller } from '../auth/access.ts';
import { actorOf } from '../auth/admin.ts';
import type { Database } from '../db/database.ts';
import { found } from '../http/problem.ts';
import { versionsOf } from '../policies/queries.ts';
import type { OpenPolicy } from '../policies/service.ts';
import { onPolicy, presentVersion } from '../policies/view.ts';
import type { AdjustmentRow } from './tables.ts';

/** A monthly bill takes the difference. A single payment has no next bill, so it is paid now. */
export function needsPayment(
  { product, version }: OpenPolicy,
  { amountDue }: AdjustmentRow,
): boolean {
  const isSingle = scheduleOf(product, version.state)?.type === 'SINGLE_PAYMENT';
  return isSingle && amountDue >= product.definition.settings.checkout.leastPayment.CARD;
}

export async function presentAdjustment(
  db: Database,
  open: OpenPolicy,
  row: AdjustmentRow,
  caller: Caller,
): Promise<Adjustment> {
  const { policy, product } = open;
  const versions = await versionsOf(db, policy.policyId);
  const base = found(
    versions.find(({ number }) => number === row.baseVersion),
    'version',
  );
  return {
    adjustmentId: row.adjustmentId,
    policyId: row.policyId,
    adjustmentType: row.type,
    reason: row.reason ?? undefined,
    changes: row.createdBy === actorOf(caller) ? row.changes : [],
    outcome: row.outcome,
    effectiveAt: row.effectiveAt.toISOString(),
    deferred: row.deferred,
    ending: row.ending ?? undefined,
    differences: differencesBetween(product, base.state, row.state, onPolicy(caller, open)),
    proration: row.proration ?? undefined,
    prorataPremium: row.amountDue,
    amountDue: row.amountDue,
    availableBalance: await balanceOf(db, policy.accountId),
    paymentRequired: needsPayment(open, row),
    confirmed: row.confirmedAt !== null,
    verificationClear: row.verificationClear !== false,
    expiresAt: row.expiresAt.toISOString(),
    previousPolicyVersion: presentVersion(product, base, caller),
    updatedPolicyVersions: [presentVersion(product, { ...row, number: base.number + 1 }, caller)],
  };
}
