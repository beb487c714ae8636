import { differencesBetween } from '#domain/adjustment/differences.ts';
import { formatPence } from '#foundation/format.ts';
import { recordAudit, type Actor, type Database } from '#server/platform/index.ts';
import { findVersion, onPolicy, reasonInWords, type OpenPolicy } from '#server/policies/index.ts';
import { sidesOf } from '#server/quotes/index.ts';
import type { AdjustmentRow } from './tables.ts';

/** Records an admin's change to a policy, in the words that the screens use. */
export async function auditAdjustment(
  tx: Database,
  who: Actor,
  open: OpenPolicy,
  row: AdjustmentRow,
): Promise<void> {
  if (!who.admin) return;
  const { product } = open;
  const version = await findVersion(tx, row.policyId, row.fromVersion);
  const differences = differencesBetween(
    product,
    version.state,
    row.state,
    onPolicy(who, { ...open, version }),
  );
  const { before, after } = sidesOf(differences);
  const { effectiveAt } = row;
  const ending = row.ending && who.translate(`admin.endings.${row.ending}`);
  const reason = row.reason && reasonInWords(product, who, row.reason);
  const amountDue = formatPence(row.amountDue, product.definition.formats);
  await recordAudit(tx, who, {
    action: row.ending ? 'policyCancelled' : 'policyChanged',
    subjectId: row.policyId,
    before,
    after: { ...after, effectiveAt, amountDue, ending, reason },
  });
}
