import { bigint, index, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../db/database.ts';

/** Work that falls due in business time. A row goes in the transaction that meets it. */
export const deadlines = pgTable(
  'deadlines',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    kind: text().notNull(),
    brand: text().notNull(),
    subjectId: text().notNull(),
    dueAt: instant().notNull(),
    /** `dueAt`, until a failure puts it off. */
    runAt: instant().notNull(),
  },
  (table) => [index().on(table.runAt, table.id)],
);

export type DeadlineRow = typeof deadlines.$inferSelect;
