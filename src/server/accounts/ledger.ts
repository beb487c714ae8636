import { and, eq, sum } from 'drizzle-orm';
import type { Book, Charge, Posting } from '#domain/ledger/postings.ts';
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

async function totalIn(db: Database, accountId: string, book: Book): Promise<Pence> {
  const [row] = await db
    .select({ amount: sum(ledgerPostings.amount) })
    .from(ledgerPostings)
    .innerJoin(
      ledgerTransactions,
      eq(ledgerTransactions.transactionId, ledgerPostings.transactionId),
    )
    .where(and(eq(ledgerTransactions.accountId, accountId), eq(ledgerPostings.book, book)));
  return Number(row?.amount ?? 0);
}

/** Positive when the customer is in credit. */
export async function balanceOf(db: Database, accountId: string): Promise<Pence> {
  return 0 - (await totalIn(db, accountId, 'customer'));
}

/** Every charge so far, less every credit. */
export async function chargedTo(db: Database, accountId: string): Promise<Charge> {
  const taxAmount = 0 - (await totalIn(db, accountId, 'tax'));
  return { amount: taxAmount - (await totalIn(db, accountId, 'premium')), taxAmount };
}
