import { deadlines, type Database, type ServedBrand } from '#server/platform/index.ts';
import { recordRating } from './events.ts';
import { proposals, type ProposalRow } from './tables.ts';

export const erasureKind = 'quote-erased';

const defaultDays = 180;

export function keptUntil({ settings }: ServedBrand, { updatedAt }: ProposalRow): Date {
  const days = settings.retention?.abandonedQuoteDays ?? defaultDays;
  return new Date(updatedAt.getTime() + days * 86_400_000);
}

/** Each is given a day to be erased. One that is bought or changed meanwhile is spared then. */
export async function insertQuotes(
  tx: Database,
  brand: ServedBrand,
  rows: ProposalRow[],
): Promise<void> {
  await tx.insert(proposals).values(rows);
  const reminders = rows.map((row) => {
    const dueAt = keptUntil(brand, row);
    return { kind: erasureKind, brand: brand.id, subjectId: row.proposalCode, dueAt, runAt: dueAt };
  });
  await tx.insert(deadlines).values(reminders);
  // An upgrade or a copy of a partner's quote is no news.
  for (const row of rows.filter((each) => each.proposalCode === each.partnerQuoteId))
    await recordRating(tx, brand.products.get(row.schemeCode), row);
}
