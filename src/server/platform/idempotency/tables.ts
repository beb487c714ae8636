import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../db/database.ts';

/** A write that came with an Idempotency-Key. Times are real, whatever the sandbox's clock says. */
export const keyedWrites = pgTable(
  'keyed_writes',
  {
    /** A hash of the key and of who sent it. */
    id: text().primaryKey(),
    /** The customer whose data the reply may hold. */
    ownerId: text(),
    /** A hash of the method, address and body. */
    fingerprint: text().notNull(),
    /** With no reply by then, none is coming. */
    replyBy: instant().notNull(),
    status: integer(),
    mediaType: text(),
    /** Sealed with the key, which is not stored, because it may hold a token or personal data. */
    body: text(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.expiresAt)],
);
