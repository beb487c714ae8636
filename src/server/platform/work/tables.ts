import { isNull } from 'drizzle-orm';
import { index, integer, json, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { WorkKind } from '#schemas/generated/api.ts';
import { instant } from '../db/database.ts';

export interface FailedJob {
  name: string;
  data: object;
}

/** What waits, or once waited, for a member of staff. */
export const workItems = pgTable(
  'work_items',
  {
    itemId: text().primaryKey(),
    /** Orders those that open at one instant. */
    number: integer().generatedAlwaysAsIdentity(),
    /** Null for a job, which belongs to the installation. */
    brand: text(),
    kind: text().$type<WorkKind>().notNull(),
    subjectId: text().notNull(),
    /** The item is deleted with its proposal, by a foreign key that only the migration can name. */
    proposalCode: text(),
    policyId: text(),
    accountId: text(),
    /** Only when it has none of the three above, whose owner is otherwise the customer. */
    customerId: text(),
    amount: integer(),
    /** What a retry would run. The job queue forgets a failed job within days. */
    jobs: json().$type<FailedJob[]>().notNull().default([]),
    openedAt: instant().notNull(),
    /** The e-mail address of the admin who has it, or who decided it. */
    takenBy: text(),
    closedAt: instant(),
    /** Null if it closed by itself. */
    outcome: text(),
    /** For staff only. */
    note: text(),
  },
  (table) => [
    uniqueIndex().on(table.kind, table.subjectId).where(isNull(table.closedAt)),
    index().on(table.openedAt, table.number).where(isNull(table.closedAt)),
    index().on(table.subjectId),
    index().on(table.proposalCode),
  ],
);

export type WorkRow = typeof workItems.$inferSelect;
