import type { Services } from '#server/platform/index.ts';
import { findVersion, type OpenPolicy } from '#server/policies/index.ts';
import { checkPending, screenNewcomers } from '#server/quotes/index.ts';
import { updateAdjustment } from './queries.ts';
import type { AdjustmentRow } from './tables.ts';

export async function verify(
  services: Services,
  { product }: OpenPolicy,
  row: AdjustmentRow,
): Promise<AdjustmentRow> {
  if (row.verificationClear !== null) return row;
  const version = await findVersion(services.db, row.policyId, row.fromVersion);
  const states = { before: version.state, after: row.ending ? version.state : row.state };
  const { checkIds, isClear } = await screenNewcomers(
    services,
    row.policyId,
    product,
    states,
    row.checkIds,
  );
  const verdict = { checkIds, verificationClear: isClear };
  const verified = await updateAdjustment(services.db, row, verdict);
  if (isClear === null) throw checkPending();
  return verified;
}
