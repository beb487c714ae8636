import { isNull } from 'drizzle-orm';
import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { fileColumns, instant } from '#server/platform/index.ts';
import { policies } from '../tables.ts';

/** A file is staged until it is committed, which gives it a purpose. */
export const uploads = pgTable(
  'uploads',
  {
    uploadId: text().primaryKey(),
    policyId: text()
      .notNull()
      .references(() => policies.policyId),
    ...fileColumns,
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
