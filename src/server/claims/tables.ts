import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../db/columns.ts';
import { policies } from '../policies/tables.ts';

export const claims = pgTable(
  'claims',
  {
    claimReference: text().primaryKey(),
    policyId: text()
      .notNull()
      .references(() => policies.policyId),
    status: text().$type<'ACTIVE' | 'SETTLED' | 'PENDING'>().notNull(),
    claimType: text().notNull(),
    insuredName: text().notNull(),
    /** yyyy-MM-dd */
    occurredDate: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.policyId)],
);
