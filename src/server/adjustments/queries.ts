import { and, eq, isNotNull } from 'drizzle-orm';
import type { Database } from '#server/platform/index.ts';
import { adjustments, type AdjustmentRow } from './tables.ts';

/** Whoever calls this must then open its policy as the caller, which is what checks the owner. */
export async function findAdjustment(
  db: Database,
  adjustmentId: string,
): Promise<AdjustmentRow | undefined> {
  const [row] = await db
    .select()
    .from(adjustments)
    .where(eq(adjustments.adjustmentId, adjustmentId));
  return row;
}

export function confirmedAdjustments(db: Database, policyId: string): Promise<AdjustmentRow[]> {
  return db
    .select()
    .from(adjustments)
    .where(and(eq(adjustments.policyId, policyId), isNotNull(adjustments.confirmedAt)))
    .orderBy(adjustments.baseVersion);
}

export async function insertAdjustment(db: Database, row: AdjustmentRow): Promise<void> {
  await db.insert(adjustments).values(row);
}

export async function updateAdjustment(
  db: Database,
  row: AdjustmentRow,
  values: Partial<AdjustmentRow>,
): Promise<AdjustmentRow> {
  await db.update(adjustments).set(values).where(eq(adjustments.adjustmentId, row.adjustmentId));
  return { ...row, ...values };
}
