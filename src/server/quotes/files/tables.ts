import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { fileColumns, instant } from '#server/platform/index.ts';
import { proposals } from '../proposals/tables.ts';

/** Files sent to answer a question. A policy's belong to the proposal that it was made from. */
export const answerFiles = pgTable(
  'answer_files',
  {
    fileId: text().primaryKey(),
    proposalCode: text()
      .notNull()
      .references(() => proposals.proposalCode, { onDelete: 'cascade' }),
    ...fileColumns,
    sentAt: instant().notNull(),
  },
  (table) => [index().on(table.proposalCode)],
);
