import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Database, ServedBrand } from '#server/platform/index.ts';
import { insertQuotes } from '../proposals/retention.ts';
import { proposals, type ProposalRow } from '../proposals/tables.ts';
import { backBookEntries as entries, type BackBookEntry } from './tables.ts';

export async function findEntry(db: Database, code: string): Promise<BackBookEntry | undefined> {
  const [entry] = await db.select().from(entries).where(eq(entries.proposalCode, code));
  return entry;
}

export async function markRetrieved(tx: Database, code: string): Promise<void> {
  await tx.update(entries).set({ retrieved: true }).where(eq(entries.proposalCode, code));
}

/** Makes loads of one book take turns. */
export async function lockBook(tx: Database, brand: string, book: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`back-book ${brand} ${book}`}))`);
}

/** What a book holds under these reference keys. */
export async function heldUnder(
  tx: Database,
  brand: string,
  book: string,
  keys: string[],
): Promise<Map<string, BackBookEntry>> {
  const held = await tx
    .select()
    .from(entries)
    .where(
      and(eq(entries.brand, brand), eq(entries.book, book), inArray(entries.referenceKey, keys)),
    );
  return new Map(held.map((entry) => [entry.referenceKey, entry]));
}

export interface Loaded {
  entry: BackBookEntry;
  proposal: ProposalRow;
}

export async function insertLoaded(
  tx: Database,
  brand: ServedBrand,
  rows: readonly Loaded[],
): Promise<void> {
  if (rows.length === 0) return;
  const quotes = rows.map(({ proposal }) => proposal);
  await insertQuotes(tx, brand, quotes);
  await tx.insert(entries).values(rows.map(({ entry }) => entry));
}

/** False if its customer has retrieved it, even a moment ago. */
export async function replaceUnretrieved(
  tx: Database,
  proposalCode: string,
  { entry, proposal }: Loaded,
): Promise<boolean> {
  const replaced = await tx
    .update(entries)
    .set({ ...entry, proposalCode })
    .where(and(eq(entries.proposalCode, proposalCode), eq(entries.retrieved, false)))
    .returning();
  if (replaced.length === 0) return false;
  const { externalReference, schemeCode, configHash, state, updatedAt } = proposal;
  await tx
    .update(proposals)
    .set({ externalReference, schemeCode, configHash, state, updatedAt })
    .where(eq(proposals.proposalCode, proposalCode));
  return true;
}
