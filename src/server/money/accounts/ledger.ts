import { eq, sql, type SQL } from 'drizzle-orm';
import { totalAmount } from '#domain/billing/position.ts';
import type { Book, Charge, Posting } from '#domain/ledger/postings.ts';
import type { Pence } from '#domain/money.ts';
import {
  found,
  nestedRows,
  placeholder,
  placeholdersFor,
  prepared,
  withDefaults,
  type Database,
} from '#server/platform/index.ts';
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

const insertTransaction = prepared((db) => {
  const posted = db
    .$with('posted')
    .as(db.insert(ledgerTransactions).values(placeholdersFor(ledgerTransactions)).returning());
  const lines = sql`select transaction_id, line - 1, posting->>'book', (posting->>'amount')::integer
    from posted, json_array_elements(${sql.placeholder('postings')}::text::json)
      with ordinality as postings (posting, line)`;
  const postings = db.$with('postings').as(db.insert(ledgerPostings).select(lines));
  return db.with(posted, postings).select().from(posted);
});

/** `tx` must hold the account. The key is unique, so the database refuses to post an event twice. */
export async function post(
  tx: Database,
  transaction: NewTransaction,
  postings: readonly Posting[],
): Promise<Entry> {
  if (postings.length === 0 || totalAmount(postings) !== 0)
    throw new Error(`The postings of ${transaction.key} do not balance.`);
  const [posted] = await insertTransaction(tx, {
    ...withDefaults(ledgerTransactions, transaction),
    postings: JSON.stringify(postings),
  });
  return entryOf({ ...found(posted, 'transaction'), postings });
}

interface LedgerRows {
  transactions: (typeof ledgerTransactions.$inferSelect)[];
  postings: (typeof ledgerPostings.$inferSelect)[];
}

/** Fields for a select. */
export function ledgerOf(accountId: SQL): { [Part in keyof LedgerRows]: SQL<LedgerRows[Part]> } {
  const { transactionId } = ledgerTransactions;
  const isOwn = eq(ledgerTransactions.accountId, accountId);
  const ids = sql`array(select ${transactionId} from ${ledgerTransactions} where ${isOwn})`;
  const isOwnPosting = sql`${ledgerPostings.transactionId} = any(${ids})`;
  return {
    transactions: nestedRows(ledgerTransactions, isOwn, transactionId),
    postings: nestedRows(ledgerPostings, isOwnPosting, ledgerPostings.line),
  };
}

export function entriesIn({ transactions, postings }: LedgerRows): Entry[] {
  const held = new Map(
    transactions.map(({ transactionId }): [number, Posting[]] => [transactionId, []]),
  );
  for (const { transactionId, book, amount } of postings)
    held.get(transactionId)?.push({ book, amount });
  return transactions.map((row) =>
    entryOf({ ...row, postings: held.get(row.transactionId) ?? [] }),
  );
}

const readLedger = prepared((db) =>
  db
    .select(ledgerOf(placeholder('accountId', ledgerTransactions.accountId)))
    .from(sql`(select) as one_row`),
);

/** Oldest first. */
export async function entriesOf(db: Database, accountId: string): Promise<Entry[]> {
  return (await readLedger(db, { accountId })).flatMap(entriesIn);
}

/** Positive when the customer is in credit. */
export async function balanceOf(db: Database, accountId: string): Promise<Pence> {
  return 0 - totalAmount(await entriesOf(db, accountId));
}
