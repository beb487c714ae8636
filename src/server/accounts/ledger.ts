import { and, eq, sum } from 'drizzle-orm';
import type { Posting } from '#domain/ledger/postings.ts';
import { sum as total, type Pence } from '#domain/money.ts';
import type { Database } from '../db/database.ts';
import { ledgerPostings, ledgerTransactions } from './tables.ts';

/** Posts a transaction, unless one with its key is already there. */
export async function post(
  tx: Database,
  transaction: typeof ledgerTransactions.$inferInsert,
  postings: readonly Posting[],
): Promise<void> {
  if (total(postings.map(({ amount }) => amount)) !== 0) {
    throw new Error(`The postings of ${transaction.key} do not balance.`);
  }
  const [posted] = await tx
    .insert(ledgerTransactions)
    .values(transaction)
    .onConflictDoNothing()
    .returning();
  if (!posted) return;
  const { transactionId } = posted;
  await tx
    .insert(ledgerPostings)
    .values(postings.map((posting, line) => ({ ...posting, transactionId, line })));
}

/** Positive when the customer is in credit. */
export async function balanceOf(db: Database, accountId: string): Promise<Pence> {
  const [row] = await db
    .select({ owed: sum(ledgerPostings.amount) })
    .from(ledgerPostings)
    .innerJoin(
      ledgerTransactions,
      eq(ledgerTransactions.transactionId, ledgerPostings.transactionId),
    )
    .where(and(eq(ledgerTransactions.accountId, accountId), eq(ledgerPostings.book, 'customer')));
  return 0 - Number(row?.owed ?? 0);
}
