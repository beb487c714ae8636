// An upgrade that has been bought starts as its driveaway ends, so the two starts move together.
import { termFrom } from '#domain/policy/policy.ts';
import { startDateOf } from '#domain/proposal/state/proposal.ts';
import type { Change, Handover } from '#schemas/generated/api.ts';
import { reviewAccount } from '#server/billing/index.ts';
import type { Caller } from '#server/identity/index.ts';
import { ApiProblem, type Actor, type Database, type Services } from '#server/platform/index.ts';
import { handoverOfPolicy, lockPolicy, type OpenPolicy } from '#server/policies/index.ts';
import { coverDaysOf } from '#server/quotes/index.ts';
import { auditAdjustment } from './audit.ts';
import { confirm } from './confirm.ts';
import { drawUp } from './draw-up.ts';
import { premiumOf } from './effect.ts';
import { insertAdjustment } from './queries.ts';
import type { AdjustmentRow } from './tables.ts';

/** The policy as the adjustment would leave it. */
function adjusted(
  { policy, version, product }: OpenPolicy,
  row: AdjustmentRow,
  now: Date,
): OpenPolicy {
  const start = row.type === 'SDA' && startDateOf(product, row.state);
  const ended = row.ending && { ending: row.ending, terminatedAt: row.effectiveAt };
  const life = ended || (start && termFrom(product.definition, start, now));
  return { policy: { ...policy, ...life }, version: { ...version, state: row.state }, product };
}

/** Nothing if the customer chose its date, or if the new one would cost more or is not allowed. */
async function drawUpMove(
  services: Services,
  db: Database,
  caller: Caller,
  open: OpenPolicy,
  row: AdjustmentRow,
): Promise<{ upgrade: OpenPolicy; move: AdjustmentRow } | undefined> {
  if (row.type !== 'SDA' || row.outcome !== 'ALLOWED') return undefined;
  const handover = await handoverOfPolicy(db, open, caller);
  const value = coverDaysOf(adjusted(open, row, caller.now).policy, caller).until;
  if (handover?.role !== 'UPGRADE' || handover.fit !== 'SEAMLESS' || handover.from === value)
    return undefined;
  const { policyId } = handover;
  const upgrade = await lockPolicy(services, db, caller, policyId);
  const path = upgrade.product.definition.settings.roles.startDate;
  const changes: Change[] = [{ changeType: 'START_DATE_CHANGE', update: { path, value } }];
  try {
    const drawn = await drawUp(db, upgrade, caller, { policyId, adjustmentType: 'SDA', changes });
    // The customer asked for one change, so the one that follows from it has no fee.
    const move = { ...drawn, fees: [], amountDue: premiumOf(drawn) };
    return move.outcome === 'ALLOWED' && move.amountDue <= 0 ? { upgrade, move } : undefined;
  } catch (error) {
    if (error instanceof ApiProblem) return undefined;
    throw error;
  }
}

/** How the policy and its partner will meet once the adjustment is confirmed. */
export async function handoverAfter(
  services: Services,
  caller: Caller,
  open: OpenPolicy,
  row: AdjustmentRow,
): Promise<Handover | undefined> {
  const { db } = services;
  if (row.confirmedAt) return handoverOfPolicy(db, open, caller);
  const after = adjusted(open, row, caller.now);
  const handover = await handoverOfPolicy(db, after, caller);
  if (!handover || !(await drawUpMove(services, db, caller, open, row))) return handover;
  const from = coverDaysOf(after.policy, caller).until;
  return { ...handover, fit: 'SEAMLESS', from, days: 0, moves: true };
}

/** `tx` must hold the policy. A driveaway is always locked before its upgrade. `by` is audited. */
export async function confirmWithUpgrade(
  services: Services,
  tx: Database,
  caller: Caller,
  open: OpenPolicy,
  row: AdjustmentRow,
  by: Actor = caller,
): Promise<void> {
  const drawn = await drawUpMove(services, tx, caller, open, row);
  await auditAdjustment(tx, by, open, await confirm(services, tx, caller, open, row));
  if (!drawn) return;
  await insertAdjustment(tx, drawn.move);
  await auditAdjustment(
    tx,
    by,
    drawn.upgrade,
    await confirm(services, tx, caller, drawn.upgrade, drawn.move),
  );
  await reviewAccount(services, tx, caller, drawn.upgrade.policy.accountId);
}
