import { randomUUID } from 'node:crypto';
import { TransactionRollbackError } from 'drizzle-orm';
import { contentHash } from '#config/hash.ts';
import { visitor } from '#domain/product.ts';
import type { Database } from '#server/platform/index.ts';
import { newProposalRow } from '../proposals/new-row.ts';
import { referenceKey } from '../proposals/reference.ts';
import type { Loading } from './prefill.ts';
import { heldUnder, insertLoaded, lockBook, replaceUnretrieved, type Loaded } from './queries.ts';
import { readBook } from './read-book.ts';
import type { Customer } from './read-row.ts';
import { hasError, type Remark } from './remarks.ts';

export interface LoadResult {
  /** Absent when the file has errors, and so nothing was loaded. */
  counts?: Record<'added' | 'updated' | 'unchanged', number>;
  remarks: Remark[];
}

function toRows({ visit, book, product }: Loading, customer: Customer): Loaded {
  const { externalReference, dateOfBirth, postalCode, state } = customer;
  // Nobody has a token for this owner, so the proposal is reached only by retrieving it.
  const owner = { ...visit, ownerId: `back-book-${randomUUID()}`, viewer: visitor };
  const proposal = { ...newProposalRow(owner, product, state), externalReference, source: book.id };
  return {
    entry: {
      proposalCode: proposal.proposalCode,
      brand: proposal.brand,
      book: book.id,
      referenceKey: referenceKey(externalReference),
      dateOfBirth,
      postalCode,
      rowHash: contentHash([externalReference, postalCode, state.disclosure]),
      retrieved: false,
    },
    proposal,
  };
}

/** A changed row replaces its proposal until that is retrieved. */
async function store(
  tx: Database,
  loading: Loading,
  customers: readonly Customer[],
  { counts, remarks }: Required<LoadResult>,
): Promise<void> {
  const { brand } = loading.visit;
  const keys = customers.map(({ externalReference }) => referenceKey(externalReference));
  const held = await heldUnder(tx, brand.id, loading.book.id, keys);
  const added: Loaded[] = [];
  let updated = 0;
  for (const customer of customers) {
    const rows = toRows(loading, customer);
    const earlier = held.get(rows.entry.referenceKey);
    if (!earlier) added.push(rows);
    if (!earlier || earlier.rowHash === rows.entry.rowHash) continue;
    if (earlier.proposalCode && (await replaceUnretrieved(tx, earlier.proposalCode, rows))) {
      updated += 1;
    } else {
      const message = `"${customer.externalReference}" has changed, but its customer has already retrieved it, so it is left as it is.`;
      remarks.push({ line: customer.line, severity: 'warning', message });
    }
  }
  await insertLoaded(tx, brand, added);
  counts.added += added.length;
  counts.updated += updated;
  counts.unchanged += customers.length - added.length - updated;
}

/** Loads all of a file or none of it. Rows are stored as they are read, and an error undoes them. */
export async function loadBook(
  db: Database,
  loading: Loading,
  bytes: Uint8Array,
): Promise<LoadResult> {
  const remarks: Remark[] = [];
  const stored = { counts: { added: 0, updated: 0, unchanged: 0 }, remarks: [] };
  try {
    await db.transaction(async (tx) => {
      await lockBook(tx, loading.visit.brand.id, loading.book.id);
      for (const batch of readBook(loading, bytes, remarks))
        await store(tx, loading, batch, stored);
      if (hasError(remarks)) tx.rollback();
    });
  } catch (error) {
    if (error instanceof TransactionRollbackError) return { remarks };
    throw error;
  }
  return { counts: stored.counts, remarks: [...remarks, ...stored.remarks] };
}
