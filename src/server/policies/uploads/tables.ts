import { isNull } from 'drizzle-orm';
import { customType, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '#server/platform/index.ts';
import { policies } from '../tables.ts';

const bytes = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });

/** A file is staged until it is committed, which gives it a purpose. */
export const uploads = pgTable(
  'uploads',
  {
    uploadId: text().primaryKey(),
    policyId: text()
      .notNull()
      .references(() => policies.policyId),
    fileName: text().notNull(),
    mediaType: text().notNull(),
    size: integer().notNull(),
    /** SHA-256 */
    hash: text().notNull(),
    content: bytes().notNull(),
    stagedAt: instant().notNull(),
    committedAt: instant(),
    purpose: text(),
    comment: text(),
  },
  (table) => [
    index().on(table.policyId),
    index().on(table.stagedAt).where(isNull(table.committedAt)),
  ],
);
