import { eq, getTableColumns, sql } from 'drizzle-orm';
import { totalAmount } from '#domain/billing/position.ts';
import type { Book, Charge, Posting } from '#domain/ledger/postings.ts';
import type { Pence } from '#domain/money.ts';
import type { Database } from '#server/platform/index.ts';
import { ledgerPostings, ledgerTransactions } from './tables.ts';

export type NewTransaction = typeof ledgerTransactions.$inferInsert;

type Transaction = typeof ledgerTransactions.$inferSelect & { postings: readonly Posting[] };

/** A transaction, with what it adds to what the customer owes. */
export type Entry = Transaction & Charge;

function entryOf(transaction: Transaction): Entry {
  const totalIn = (wanted: Book): Pence =>
    totalAmount(transaction.postings.filter(({ book }) => book === wanted));
  return {
    ...transaction,
    amount: totalIn('customer'),
    taxAmount: 0 - totalIn('tax'),
    commission: totalIn('commission'),
  };
}

/** `tx` must hold the account. The key is unique, so the database refuses to post an event twice. */
export async function post(
  tx: Database,
  transaction: NewTransaction,
  postings: readonly Posting[],
): Promise<Entry> {
  const [posted] = await tx.insert(ledgerTransactions).values(transaction).returning();
  if (!posted || totalAmount(postings) !== 0) {
    throw new Error(`The postings of ${transaction.key} do not balance.`);
  }
  const { transactionId } = posted;
  await tx
    .insert(ledgerPostings)
    .values(postings.map((posting, line) => ({ ...posting, transactionId, line })));
  return entryOf({ ...posted, postings });
}

/** Oldest first. */
export async function entriesOf(db: Database, accountId: string): Promise<Entry[]> {
  const { book, amount, line, transactionId } = ledgerPostings;
  const postings = sql<
    Posting[]
  >`json_agg(json_build_object('book', ${book}, 'amount', ${amount}) order by ${line})`;
  const rows = await db
    .select({ ...getTableColumns(ledgerTransactions), postings })
    .from(ledgerTransactions)
    .innerJoin(ledgerPostings, eq(transactionId, ledgerTransactions.transactionId))
    .where(eq(ledgerTransactions.accountId, accountId))
    .groupBy(ledgerTransactions.transactionId)
    .orderBy(ledgerTransactions.transactionId);
  return rows.map(entryOf);
}

/** Positive when the customer is in credit. */
export async function balanceOf(db: Database, accountId: string): Promise<Pence> {
  return 0 - totalAmount(await entriesOf(db, accountId));
}
