import { deadlines, type Database, type ServedBrand } from '#server/platform/index.ts';
import type { ProposalRow } from './tables.ts';

export const erasureKind = 'quote-erased';

const defaultDays = 180;

export function keptUntil({ settings }: ServedBrand, { updatedAt }: ProposalRow): Date {
  const days = settings.retention?.abandonedQuoteDays ?? defaultDays;
  return new Date(updatedAt.getTime() + days * 86_400_000);
}

/** For every new quote. One that is bought or changed meanwhile is spared when the day comes. */
export async function scheduleErasure(
  tx: Database,
  brand: ServedBrand,
  rows: readonly ProposalRow[],
): Promise<void> {
  const reminders = rows.map((row) => {
    const dueAt = keptUntil(brand, row);
    return { kind: erasureKind, brand: brand.id, subjectId: row.proposalCode, dueAt, runAt: dueAt };
  });
  await tx.insert(deadlines).values(reminders);
}
