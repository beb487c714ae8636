import { boolean, date, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { proposals } from '../proposals/tables.ts';

/** A row of a back-book. A postcode alone is no answer to an address question, so it is kept here. */
export const backBookEntries = pgTable(
  'back_book_entries',
  {
    brand: text().notNull(),
    book: text().notNull(),
    referenceKey: text().notNull(),
    /** Null once the customer deletes it, so that loading the file again does not bring it back. */
    proposalCode: text()
      .unique('back_book_entries_proposal_code_unique')
      .references(() => proposals.proposalCode, { onDelete: 'set null' }),
    dateOfBirth: date().notNull(),
    postalCode: text().notNull(),
    /** Of what the row said, however the file spelt it. */
    rowHash: text().notNull(),
    /** From then on the proposal is the customer's, and no file changes it. */
    retrieved: boolean().notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.brand, table.book, table.referenceKey] })],
);

export type BackBookEntry = typeof backBookEntries.$inferSelect;
